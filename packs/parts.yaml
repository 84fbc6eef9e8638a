# A part's kind is its slug, unless it says otherwise.
torso:
  name: Torso
  smallerBy: 2
  chance: 6
  description: The root of a body, which carries its limbs. It cannot be severed.
longTorso:
  name: Long torso
  kind: torso
  torso: long
  smallerBy: 2
  chance: 6
  description: A horse's build. It has twice the Bulk Limit, keeps its feet well and can be [[mount|ridden]].
wideTorso:
  name: Wide torso
  kind: torso
  torso: wide
  smallerBy: 2
  chance: 6
  description: A spider's build. It has three times the Bulk Limit and keeps its feet well.
stomach: { name: Stomach, chance: 2, description: A soft spot on the torso. It cannot be severed. }
neck:
  name: Neck
  smallerBy: 6
  description: Catch it with a [[calledShot]] and a [[grab]], then [[grapple]] to leave its owner [[strangled]].
head: { name: Head, smallerBy: 5, chance: 2, description: "Carries eyes, ears, teeth, fangs and horns." }
eye: { name: Eye, smallerBy: 9, description: "Sits on a head. Only a [[calledShot]] can find it." }
ear: { name: Ear, smallerBy: 9, description: "Sits on a head. Only a [[calledShot]] can find it." }
teeth: { name: Teeth, smallerBy: 7, damage: 2, strikeType: stabbing, description: A plain bite. }
fangs:
  name: Fangs
  smallerBy: 7
  damage: 4
  strikeType: stabbing
  traits: [grab]
  description: A bite that holds on. Fangs can [[grab]] and [[grapple]].
horns: { name: Horns, smallerBy: 7, damage: 4, strikeType: stabbing, description: "Sit on a head, and gore." }
arm:
  name: Arm
  damage: 2
  traits: [lightweight, grab]
  extraReach: true
  chance: 2
  description: A limb that can [[grab]]. With a hand on it, it can also [[grip]].
leg: { name: Leg, smallerBy: 3, damage: 3, extraReach: true, chance: 3, description: A limb to stand and kick with. }
tail: { name: Tail, damage: 2, extraReach: true, chance: 2, description: A limb strong enough to strike with. }
cosmeticTail:
  name: Cosmetic tail
  kind: tail
  cosmetic: true
  description: A tail for looks alone. It has no attack and no other use.
tentacle:
  name: Tentacle
  damage: 2
  traits: [lightweight, grab, grip]
  extraReach: true
  chance: 2
  description: A limb that can [[grab]] and [[grip]] with no distal.
wing:
  name: Wing
  smallerBy: 3
  damage: 2
  extraReach: true
  chance: 3
  description: A limb that lets a creature with a flight feature [[fly|fly]].
hand:
  name: Hand
  smallerBy: 6
  damage: 2
  traits: [lightweight, grip]
  description: A distal that lets its limb [[grip]] things.
foot: { name: Foot, smallerBy: 6, damage: 3, description: A distal for a leg. }
hoof: { name: Hoof, smallerBy: 6, damage: 4, description: A distal with a harder kick than a foot's. }
claw:
  name: Claw
  smallerBy: 7
  damage: 3
  strikeType: chopping
  traits: [lightweight]
  description: A distal that rends.
talon:
  name: Talon
  smallerBy: 7
  damage: 3
  strikeType: chopping
  traits: [lightweight, grab]
  description: A distal that rends, and lets its limb [[grab]].
stinger:
  name: Stinger
  smallerBy: 7
  damage: 3
  strikeType: stabbing
  traits: [lightweight]
  description: A distal, most often on a tail. Give it an on-hit Ailment to make it venomous.
other: { name: Other part, description: "A blank for anything else: a shell, a trunk, a glowing core." }
