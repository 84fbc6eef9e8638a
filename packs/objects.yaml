barrel:
  name: Barrel
  size: -1
  height: 3
  notes: Something to hide behind, or to break.
door:
  name: Oak Door
  size: 0
  height: 7
  overrides: { grit: 14, reduction: 4 }
  notes: It rolls no defense, and breaks at 0 Grit.
jawTrap:
  name: Jaw Trap
  size: -2
  height: 1
  features: [jawTrap]
  notes: Place it and hide its token. It springs once; to set it again, refill its charge.
