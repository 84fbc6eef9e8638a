# `actor` is the selected token's actor, or else the user's character.
melee: { name: Melee, icon: actions/melee, command: 'game.risingLegends.use(actor, "melee");' }
ranged: { name: Ranged, icon: actions/ranged, command: 'game.risingLegends.use(actor, "ranged");' }
grab: { name: Grab, icon: actions/grab, command: 'game.risingLegends.use(actor, "grab");' }
skill:
  name: Roll a Skill
  icon: actions/skill
  command: 'game.risingLegends.use(actor, "skill", {}, { dialog: true });'
meleeTogether:
  name: Melee with All Selected
  command: game.risingLegends.use(canvas.tokens.controlled.map((token) => token.document), "melee");
rangedTogether:
  name: Ranged with All Selected
  command: game.risingLegends.use(canvas.tokens.controlled.map((token) => token.document), "ranged");
harm: { name: Damage the Selected, icon: actions/harm, command: 'game.risingLegends.open("harm");' }
condition: { name: Set a Condition, icon: actions/condition, command: 'game.risingLegends.open("condition");' }
rest: { name: Rest, icon: actions/rest, command: 'game.risingLegends.open("rest");' }
groupRoll: { name: Ask for a Group Roll, command: 'game.risingLegends.open("groupRoll");' }
startEncounter: { name: Start an Encounter, command: 'game.risingLegends.open("startEncounter");' }
quickCreature: { name: Quick Creature, command: 'game.risingLegends.open("quickCreature");' }
builder: { name: Build a Character, command: 'game.risingLegends.open("builder");' }
browser: { name: Browse the Compendiums, command: 'game.risingLegends.open("browser");' }
readyFight: { name: Set Up the Ready Fight, command: game.risingLegends.readyFight(); }
