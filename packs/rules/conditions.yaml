blind:
  name: Blind
  summary: Ailment · recovers by Nature
  rule: Everything has Concealment to your sight, equal to the Tier. See [[ailments]] and [[attackBlind]].
  ours: Your physical attacks lose half the Tier (a house rule). At Tier 10 you cannot see at all. See [[senses]].
deaf:
  name: Deaf
  summary: Ailment · recovers by Nature
  rule: Everything has Concealment to your hearing, equal to the Tier. See [[ailments]].
  ours: At Tier 10 you cannot hear at all. See [[senses]].
anosmatic:
  name: Anosmatic
  summary: Ailment · recovers by Nature
  rule: Everything has Concealment to your sense of smell, equal to the Tier. See [[ailments]].
  ours: At Tier 10 you cannot smell at all. See [[senses]].
mute:
  name: Mute
  summary: Ailment · recovers by Nature
  rule: Your speech is quieter by half the Tier. See [[ailments]].
  ours: At Tier 10 you cannot speak, and so cannot cast a Spell. See [[senses]].
clumsy:
  name: Clumsy
  summary: Ailment · recovers by Nimble
  rule: Attacks with a Might or Finesse Skill lose half the Tier. See [[ailments]].
stiff:
  name: Stiff
  summary: Ailment · recovers by Nimble
  rule: Mobility rolls, such as [[balance]], lose the Tier. See [[ailments]].
dazzled:
  name: Dazzled
  summary: Ailment · recovers by Endure
  rule: Rolls to [[manifest]] lose half the Tier. See [[ailments]].
unsteady:
  name: Unsteady
  summary: Ailment · recovers by Endure
  rule: Your defense against physical attacks loses half the Tier. See [[ailments]].
weak:
  name: Weak
  summary: Ailment · recovers by Endure
  rule: Your Strikes and Overpowers lose half the Tier in [[damage]]. See [[ailments]].
slow:
  name: Slow
  summary: Ailment · recovers by Zeal
  rule: As your turn starts, your Movement takes half the Tier as damage. See [[ailments]].
sickened:
  name: Sickened
  summary: Ailment · recovers by Endure
  rule: As your turn starts, your Minor Actions take half the Tier as damage. See [[ailments]].
trauma:
  name: Trauma
  summary: Ailment · recovers by Endure
  rule: Each time you fail to recover, your Energy takes half the Tier as damage. Each Grit that you regain removes a Tier. A [[calledShot]] can cause it. See [[ailments]].
anger:
  name: Anger
  summary: Emotion
  rule: Emotional damage from [[provoke]] adds Tiers of it. See [[emotions]].
  ours: It remembers whom it concerns, and can leave you [[inAnger]]. It recovers by Poise as [[ailments]] do.
fear:
  name: Fear
  summary: Emotion
  rule: Emotional damage from [[demoralize]] adds Tiers of it. See [[emotions]].
  ours: It remembers whom it concerns, and can leave you [[inFear]]. It recovers by Poise as [[ailments]] do.
inAnger:
  name: Acting on Anger
  summary: Lasts 1 round
  rule: You have succumbed to [[anger]]. See [[emotions]].
  ours: You attack nobody but the one who angered you, Hinders included (a house rule).
inFear:
  name: Acting on Fear
  summary: Lasts 1 round
  rule: You have succumbed to [[fear]]. See [[emotions]].
  ours: You do not attack the one whom you fear, and no step of an [[advance]] may take you nearer than you began (a house rule).
burning:
  name: Burning
  summary: Has Tiers
  rule: Every round you take Fire [[damage]] of half the Tier. When your turn ends, roll one d12 against DL 6 plus the Tier. Meet it to lose a Tier; fall 3 or more short and you gain one.
  ours: The damage is dealt as your turn starts.
restraint:
  name: Restrained
  summary: Has Tiers
  rule: A rope, net or web of this Tier holds you until you [[escape]].
  ours: It binds the parts that are marked Restrained on the Body tab. They are not Free, and cannot attack.
tripped:
  name: Tripped
  summary: Follows from a Trip
  rule: After a [[trip]] your Mobility rolls are at -3 for 1 round, even if you stayed on your feet.
encumbered:
  name: Encumbered
  summary: Has Tiers
  rule: Physical actions, defense against physical attacks and Mobility rolls lose the Tier. The cost of moving rises by the Tier.
  ours: It comes from [[holds]], and from a load over your Bulk Limit, which gives 1 Tier for each further multiple of the limit that you have begun.
exhausted:
  name: Exhausted
  summary: Has Tiers
  rule: Your [[fatigued]] Tier cannot go below this one. Eight hours of [[rest]] remove 1 Tier.
fatigued:
  name: Fatigued
  summary: Has Tiers
  rule: You gain a Tier on falling to 0 Grit, and more for any [[damage]] that your Energy cannot absorb.
  ours: Skill rolls lose the Tier (a house rule). A failed [[overexert]] roll adds a Tier, and a long [[rest]] ends it.
crowded:
  name: Crowded
  summary: Has Tiers
  rule: Riders on an overfull [[mount|mount]] have Tier 2.
  ours: Physical attacks and Mobility rolls lose half the Tier (a house rule).
strangled:
  name: Strangled
  summary: Has Tiers
  rule: It comes from a [[grapple]] on the neck, and ends when that limb lets go.
  ours: You cannot speak, and lose the Tier in Energy as your turn ends (a house rule).
unaware:
  name: Unaware
  summary: Has Tiers
  rule: Falling [[unconscious]] at 0 Grit adds 3 Tiers.
  ours: It changes no roll by itself, and those 3 Tiers end when you regain Grit. For a creature that is taken by surprise, see [[ambushed]].
prone:
  name: Prone
  summary: On the ground
  rule: You fall Prone on a failed [[balance]] roll, or at 0 Grit.
  ours: You are at -2 on physical attacks and on defense against them (a house rule). End it with [[rise]] or an ally's [[helpUp]].
flying:
  name: Flying
  summary: In the air
  rule: Your height no longer limits how far up you can Reach. See [[bodies]].
  ours: It needs a flight feature and your wings. Start and end it with [[fly]]. Losing it any other way means [[falling]].
focused:
  name: Focused
  summary: Attention held by one creature or space
  rule: A [[diversion]] or your own [[focus]] causes it, and [[ceaseFocus]] ends it.
  ours: Unless the GM says otherwise, you are not Aware of any other attacker. See [[rolls]].
ambushed:
  name: Ambushed
  summary: Not Aware of the enemy
  rule: Against an attacker of whom you are not Aware, you defend with one die fewer, or at Tier 0 if you are not yet in Conflict.
  ours: You have no Reactions, and no turn in the first round. It ends when you are attacked, or when that round is over. Later in a fight, it ends as your turn starts.
unconscious:
  name: Unconscious
  summary: Out of the fight
  rule: At 0 Grit you fall [[prone]], drop what you hold, and gain 1 [[fatigued]] and 3 [[unaware]].
  ours: You roll no defense, and your Grabs end. Regaining Grit wakes you. Others can [[haul|drag you along]].
dead:
  name: Dead
  summary: The GM's call
  ours: No amount of damage kills by itself. The GM sets this, and is asked when a [[calledShot]] severs a head or a neck.
held:
  name: Held
  summary: Follows from a Grab
  rule: You are caught in a [[holds|Hold]], and no one else can [[grab]] you, though they can [[grapple]]. Get out with [[release]].
  ours: You are [[encumbered]] by the sum of the Grabs on you. If you cannot use Release, you can [[struggle]].
holder:
  name: Holder
  summary: Follows from a Grab
  rule: You have someone in a [[holds|Hold]], through a [[grab]] or a [[grapple]].
  ours: You are [[encumbered]] 1 for each creature that you hold (a house rule), except by a weapon. You can [[letGo]] for free.
mounted:
  name: Mounted
  summary: Follows from riding
  rule: You defend against a [[trip]] with Athletics, and fall off if it hits. See [[mount]].
  ours: You move with your mount, and Reach from any of its spaces.
wounded:
  name: Wounded
  summary: Has Tiers, on each body part
  rule: A Serious Injury leaves Tiers on the part that it struck. See [[damage]]. They are also the dice for severing it with a [[calledShot]].
  ours: Rolls that use the part lose half its Tier (a house rule). A long [[rest]] removes 1 Tier from each part.
