paddedCoat:
  name: Padded Coat
  bulk: 2
  price: 20
  fits: standard
  armor: { reduction: 1, covers: [torso, stomach, arm] }
  description: Quilted cloth to the wrists.
leatherArmor:
  name: Leather Armor
  bulk: 4
  price: 60
  fits: standard
  armor: { reduction: 2, covers: [torso, stomach] }
  description: Hardened hide that leaves the limbs bare.
chainMail:
  name: Chain Mail
  bulk: 9
  price: 200
  fits: standard
  hardness: 5
  armor: { reduction: 3, covers: [torso, stomach, neck, arm] }
  description: A long-sleeved shirt of rings, with a collar.
plateArmor:
  name: Plate Armor
  bulk: 16
  price: 700
  fits: standard
  hardness: 6
  grit: 12
  armor: { reduction: 5, covers: [torso, stomach, neck, arm, hand, leg, foot] }
  bonuses: [{ to: mobility, value: -1 }]
  description: Steel from the neck down, at -1 on Mobility rolls.
helmet:
  name: Helmet
  bulk: 2
  price: 50
  hardness: 5
  armor: { reduction: 1, covers: [head, ear] }
  description: Leaves the eyes open to a [[calledShot]].
barding:
  name: Barding
  bulk: 20
  price: 350
  fits: long
  hardness: 4
  armor: { reduction: 2, covers: [torso, stomach, neck] }
  description: Armor for a long torso, such as a horse's.
carapacePlates:
  name: Carapace Plates
  bulk: 14
  price: 300
  fits: wide
  hardness: 4
  armor: { reduction: 2, covers: [torso, stomach] }
  description: Armor for a wide torso, such as a spider's.
