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
