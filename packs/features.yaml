fireBolt:
  name: Fire Bolt
  ability:
    type: spell
    clauses:
      - roll: { kind: roll, against: elude }
        aim: { kind: creatures, range: "8" }
        effects: [{ kind: damage, amount: "4", type: fire }]
  description: A Spell that deals 4 Fire damage within 8 spaces. It has to [[manifest]], so it can be hindered.
healingTouch:
  name: Healing Touch
  ability:
    type: spell
    clauses:
      - prices: [{ pool: energy, amount: "2" }]
        aim: { kind: creatures, range: "1" }
        effects: [{ kind: heal, amount: "4" }]
  description: A Spell that restores the Grit of a creature within 1 space.
web:
  name: Web
  ability:
    clauses:
      - prices: [{ pool: energy, amount: "1" }]
        roll: { kind: roll, skill: nimble, against: elude, physical: true }
        aim: { kind: creatures, range: "5" }
        effects: [{ kind: inflict, condition: encumbered, tiers: "2", rounds: "2" }]
  description: Sticky strands leave a target within 5 spaces [[encumbered]] 2 for 2 rounds.

flight: { name: Flight, flight: true, description: "With its wings, this creature can [[fly|fly]]." }
thickHide:
  name: Thick Hide
  bonuses: [{ to: reduction, value: 2 }]
  description: Reduction 2 against physical damage.
fleet: { name: Fleet, bonuses: [{ to: movement, value: 3 }], description: 3 more Movement. }
wrestler:
  name: Wrestler
  bonuses:
    - { to: attack, only: grab, value: 1 }
    - { to: attack, only: grapple, value: 1 }
  description: +1 to [[grab]] and to [[grapple]].
keenSenses: { name: Keen Senses, bonuses: [{ to: roll, only: observe, value: 2 }], description: +2 on Observe rolls. }
