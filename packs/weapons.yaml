dagger:
  name: Dagger
  bulk: 0.5
  price: 10
  weapon: { strikeType: stabbing, traits: [lightweight], range: 2 }
  description: Quick in the hand, and can be thrown.
shortsword:
  name: Shortsword
  price: 40
  weapon: { damage: 4, strikeType: stabbing, traits: [lightweight] }
  description: A light blade that suits a [[rapidStrike]].
longsword:
  name: Longsword
  bulk: 2
  price: 90
  weapon: { damage: 5, strikeType: chopping, otherStrikeTypes: [stabbing], usageTier: 2 }
  description: A soldier's sword. A second limb on the hilt adds 1 damage.
greatsword:
  name: Greatsword
  bulk: 4
  price: 180
  weapon: { damage: 7, strikeType: chopping, traits: [demoralize], usageTier: 3, limbs: 2 }
  description: Heavy enough to sever a limb with a [[calledShot]].
rapier:
  name: Rapier
  price: 120
  weapon: { damage: 4, strikeType: stabbing, traits: [lightweight, accurate], usageTier: 3 }
  description: A duellist's blade, precise in trained hands.
handaxe:
  name: Handaxe
  price: 15
  weapon: { damage: 4, strikeType: chopping, range: 2 }
  description: Splits firewood, and can be thrown.
battleaxe:
  name: Battleaxe
  bulk: 3
  price: 80
  weapon: { damage: 5, strikeType: chopping, traits: [devastating], usageTier: 2 }
  description: Bites deeper for each 12 in the attack roll.
club:
  name: Club
  bulk: 2
  price: 2
  weapon: { damage: 4 }
  description: A stout length of wood that anyone can swing.
mace:
  name: Mace
  bulk: 2
  price: 60
  weapon: { damage: 4, usageTier: 2, ailment: unsteady, ailmentDamage: 2 }
  description: Its blows leave a foe [[unsteady]].
maul:
  name: Maul
  bulk: 6
  price: 110
  weapon: { damage: 6, traits: [devastating], usageTier: 2, limbs: 2 }
  description: A great hammer for doors, and for whoever stands behind them.
quarterstaff:
  name: Quarterstaff
  bulk: 2
  price: 4
  guard: 1
  weapon: { traits: [reposition], limbs: 2, extend: 1 }
  description: Good for [[reposition|pushing a foe away]], and can [[guard]].
spear:
  name: Spear
  bulk: 2
  price: 20
  weapon: { damage: 4, strikeType: stabbing, extend: 1, range: 3 }
  description: Strikes from the second rank, and can be thrown.
halberd:
  name: Halberd
  bulk: 5
  price: 130
  weapon: { damage: 6, strikeType: chopping, otherStrikeTypes: [stabbing], usageTier: 2, limbs: 2, extend: 1 }
  description: An axe on a pole, good for [[hinderMovement|holding a line]].
lance:
  name: Lance
  bulk: 4
  price: 70
  weapon: { damage: 6, strikeType: stabbing, usageTier: 3, extend: 2 }
  description: Made for a [[plunge]] from the saddle, and awkward up close.
whip:
  name: Whip
  price: 20
  weapon: { damage: 2, traits: [lightweight, disarm, trip], usageTier: 2, extend: 2 }
  description: Does little harm, but can [[trip]] or [[disarm]] from afar.
catchPole:
  name: Catch Pole
  bulk: 3
  price: 60
  weapon: { damage: 2, traits: [grab], usageTier: 2, limbs: 2, extend: 1 }
  description: Sprung jaws on a pole, which [[grab]] a foe and keep it at a distance.
javelin:
  name: Javelin
  price: 8
  weapon: { damage: 4, strikeType: stabbing, range: 5 }
  description: A light spear, balanced for throwing.
throwingStar:
  name: Throwing Star
  bulk: 0.1
  price: 5
  weapon: { damage: 2, strikeType: chopping, traits: [lightweight, accurate], usageTier: 2, melee: false, range: 3 }
  description: Small enough to carry by the handful.
sling:
  name: Sling
  bulk: 0.2
  price: 3
  weapon: { melee: false, range: 5, load: 1, launches: stone }
  description: Launches stones, and leaves one limb free.
shortbow:
  name: Shortbow
  price: 50
  weapon: { damage: 4, strikeType: stabbing, limbs: 2, melee: false, range: 6, load: 1, launches: arrow }
  description: A hunter's bow. Launches arrows.
longbow:
  name: Longbow
  bulk: 2
  price: 110
  weapon: { damage: 5, strikeType: stabbing, usageTier: 3, limbs: 2, melee: false, range: 10, load: 1, launches: arrow }
  description: Launches arrows far and hard, for an archer with the Skill.
crossbow:
  name: Crossbow
  bulk: 3
  price: 140
  weapon:
    { damage: 6, strikeType: stabbing, traits: [accurate], limbs: 2, melee: false, range: 8, load: 2, launches: bolt }
  description: Launches bolts. Easy to aim and slow to [[reload]].
blowgun:
  name: Blowgun
  bulk: 0.5
  price: 25
  weapon:
    damage: 1
    strikeType: stabbing
    ailment: sickened
    ailmentDamage: 3
    melee: false
    range: 3
    load: 1
    launches: dart
  description: Launches poisoned darts that leave a foe [[sickened]].
emberWand:
  name: Ember Wand
  bulk: 0.3
  price: 300
  weapon: { strikeType: mystical, damageType: fire, traits: [magical, lightweight], melee: false, range: 4 }
  description: Spits fire. It stays in the hand and needs no ammunition.
frostBlade:
  name: Frost Blade
  bulk: 2
  price: 600
  weapon:
    {
      damage: 5,
      strikeType: chopping,
      damageType: water,
      traits: [magical],
      usageTier: 2,
      ailment: slow,
      ailmentDamage: 2,
    }
  description: An edge of ice that never melts. Its cuts leave a foe [[slow]].
