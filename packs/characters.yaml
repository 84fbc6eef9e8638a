# Skills that are not named are Tier 1. Gear is carried, unless `grip` names its limbs or it is `worn`.
knight:
  name: Dragon Knight
  species: dragon
  chosen: fire
  weight: 210
  skills: { athletics: 3, endure: 3, martial: 3, elude: 2, nimble: 2, poise: 2, zeal: 3, observe: 2 }
  shards: 30
  features: [shieldBash]
  gear:
    longsword: { grip: [arm1] }
    shield: { grip: [arm2] }
    chainMail: { worn: true }
    lance: {}
    dagger: {}
  notes: Stands in front and [[guard|Guards]] with the shield. On a horse, [[dash]] and then [[plunge]] with the lance.

archer:
  name: Raptorfused Archer
  species: raptorfused
  weight: 45
  skills: { athletics: 2, endure: 2, martial: 2, elude: 3, nimble: 3, zeal: 2, nature: 3, observe: 3 }
  shards: 45
  features: [huntersEye]
  gear:
    shortbow: { grip: [arm1, arm2] }
    arrows: {}
    paddedCoat: { worn: true }
    dagger: {}
  notes: Can [[fly|fly]] out of Reach and shoot, or dive with its talons while both arms hold the bow.

brawler:
  name: Troll Brawler
  species: troll
  weight: 260
  skills: { athletics: 3, endure: 3, martial: 3, elude: 2, nimble: 3, guile: 2, zeal: 2, observe: 2 }
  shards: 20
  features: [shakeItOff]
  gear:
    battleaxe: { grip: [arm1] }
    leatherArmor: { worn: true }
    javelin: { quantity: 2 }
    rope: {}
  notes: Keeps one arm Free to [[grab]], then follows with a [[grapple]], the axe or its fangs.

mage:
  name: Materia Mage
  species: materia
  chosen: air
  weight: 190
  skills: { endure: 2, elude: 3, guile: 2, poise: 2, zeal: 3, magic: 3, nature: 2, observe: 3 }
  shards: 60
  features: [fireBolt, healingTouch, thunderclap]
  gear:
    dagger: { grip: [arm1] }
    paddedCoat: { worn: true }
    backpack: { worn: true }
    rations: {}
  notes: Needs a Free Limb to [[manifest]] its Spells, and room from anyone who could [[hinderSpell|hinder]] them.
