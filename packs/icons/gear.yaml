dagger: { fill: M0-11Q3.5-5 2.2 2H-2.2Q-3.5-5 0-11Z, line: M-3.5 3H3.5, limb: M0 4V9, at: rotate(45) }
shortsword: { fill: M0-12.5 2.5-9V4H-2.5V-9Z, cut: M0-7V2, line: M-4 5H4M0 5V10, disc: 0 10.5 1.8, at: rotate(45) }
longsword: { use: sword, at: rotate(45) scale(1.08) }
greatsword:
  { fill: M0-15.5 3-12V3H-3V-12Z, cut: M0-10V1, line: M-6.5 2 -5 4H5L6.5 2M0 5V13, disc: 0 13.5 1.8, at: rotate(45) }
rapier: { thin: M0-15V5M4 6.5Q5.5 12 0 12.5, fill: M-4 7A4 3.5 0 0 1 4 7Z, line: M0 7V13, at: rotate(45) }
handaxe: { line: M0-9V11, fill: M2-8H-2L-7-10.5Q-9.5-5.5-7-.5L-2-4H2Z, at: translate(2 1) rotate(35) }
battleaxe:
  - { line: M0-12.5V13.5, fill: M-2-8-6-12Q-11.5-6-6 0L-2-4H2L6 0Q11.5-6 6-12L2-8Z, at: rotate(40) }
club: { fill: M-1.3 12.5-4-9A4 4 0 0 1 4-9L1.3 12.5Z, cut: M-1.5-9V-6M1.3-4V-1, at: rotate(45) }
mace:
  - { line: M0-4V13, disc: 0 -7 4.3, fill: M0-14 2-10 6-10.5 4-7 6-3.5 2-4H-2L-6-3.5-4-7-6-10.5-2-10Z, at: rotate(45) }
maul: { line: M0-4V14, fill: M-7-10.5H7V-3H-7Z, cut: M-4-10.5V-3M4-10.5V-3, at: rotate(45) }
quarterstaff: { line: M0-14V14, limb: M0-14V-11.5M0 14V11.5M0-2.5V2.5, at: rotate(45) }
spear: { line: M0-6V14.5M-2-5H2, fill: M0-16Q5-8.5 0-5.5Q-5-8.5 0-16Z, at: rotate(45) }
halberd: { line: M0-10V14.5, fill: M0-16 1.5-10.5H-1.5ZM0-8H-2.5L-6-10.5Q-9-6-6-1.5L-2.5-4.5H0L5.5-7Z, at: rotate(45) }
lance: { fill: M0-16 2.2 4 5 8H-5L-2.2 4Z, line: M0 8V14, cut: M-2 3 2 1M-1.5-2 1.5-4, at: rotate(45) }
whip: { limb: M-9.5 10-5 3, thin: M-5 3C-14-10 2-14 8-9S2-1 2 4S10 9 11 5, line: M-5 3Q-9-3-7-7 }
catchPole: { line: M0-4V14.5M-2.5-12.5-4-13A5.2 5.2 0 1 0 4-13L2.5-12.5, at: rotate(45) }
javelin: { thin: M0-9V15, fill: M0-16 1.8-8H-1.8Z, limb: M0 1V5, at: rotate(45) }
throwingStar: { fill: M0-12 3.3-3.3 12 0 3.3 3.3 0 12-3.3 3.3-12 0-3.3-3.3Z, pit: 0 0 2, at: rotate(20) }
sling: { thin: M-7-8Q-7 0 0 8M-7-8Q1-8 9 0, ring: -8.5 -9 1.6, fill: M0 8Q11 13 9 0Q8 8 0 8Z, disc: 3.5 3.5 2.8 }
shortbow:
  - { line: M-12 2Q0-13 12 2, thin: M-12 2 0 6.5 12 2, at: rotate(45) }
  - { use: arrow, at: rotate(45) translate(0 -1.5) }
longbow: { line: M-15 4Q-13 4-11 1Q0-9 11 1Q13 4 15 4, thin: M-14 4H14, limb: M-2-4H2, at: rotate(-45) }
crossbow:
  { limb: M0-7V13, line: M-10.5-1Q0-11 10.5-1, thin: M-10.5-1 0 4 10.5-1, fill: M0-13.5 2.3-9H-2.3Z, at: rotate(45) }
blowgun: { limb: M0-3V13M-1.5 13.5H1.5, thin: M0-15V-8, fill: M0-10.5 2-6.5H-2Z, cut: M-2 1H2M-2 8H2, at: rotate(45) }
emberWand:
  - { limb: M-10 10 0 0 }
  - { use: flame, at: translate(5 -5) scale(.6) }
frostBlade:
  - { use: sword, at: translate(1.5 1.5) rotate(45) scale(.95) }
  - { thin: M0-5V5M-4.3-2.5 4.3 2.5M-4.3 2.5 4.3-2.5, at: translate(-6.5 -6.5) }

arrows:
  - { use: arrow, at: rotate(45) translate(-4 0) scale(.92) }
  - { use: arrow, at: rotate(45) translate(4 0) scale(.92) }
bolt: { line: M0-5V9, fill: M0-10.5 2.3-5H-2.3ZM0 4 2.3 9.5H-2.3Z }
bolts: [{ use: bolt }, { use: bolt, at: translate(7.5 0), mirror: true }]
slingStones: { disc: "0 -4.5 4.8, -5.8 5 4.8, 5.8 5.3 4.4" }
dart: { thin: M0-11V4, fill: M0 1Q4 6 3 10L0 8-3 10Q-4 6 0 1Z }
darts: [{ use: dart, at: rotate(45) translate(-4.5 0) }, { use: dart, at: rotate(45) translate(4.5 0) }]

paddedCoat: { use: wear, cut: M0-7V10M-6-1.5H6M-6 2.5H6M-6 6.5H6 }
leatherArmor:
  { fill: M-7.5-10H-4Q0-3 4-10H7.5Q6.5-3 9-2L7.5 10.5H-7.5L-9-2Q-6.5-3-7.5-10Z, cut: M-8 6H8M-2-4 2-1-2 2M2-4-2-1 2 2 }
chainMail:
  - { use: wear }
  - {
      pit: "0 -3.5 1, 3.6 -3.5 1, 7.2 -4.5 1, 1.8 -.5 1, 0 2.5 1, 3.6 2.5 1, 1.8 5.5 1, 0 8.2 1, 3.6 8.2 1",
      mirror: true,
    }
plateArmor:
  { fill: M0-7Q3-7 4-10Q12-10 11.5-2.5L7.5-2Q7 3 5 5L7 10.5H0Z, cut: M0-4V4M5-9Q5-4 7.5-2M0 5H5M0 8H6, mirror: true }
helmet:
  {
    fill: M0-11.5Q8.5-10 8.5-2V8L0 11.5-8.5 8V-2Q-8.5-10 0-11.5Z,
    gash: M-5.5-1.5H5.5M0-1.5V6.5,
    pit: "-4.5 3 .7, 4.5 3 .7, -4.5 5.5 .7, 4.5 5.5 .7",
  }
barding: { use: horse, cut: M-8.5 0 1 3M-9 4 2 6.5M-9 8 3.5 9.5M5.5-4.5 3 2.5 }
carapacePlates:
  {
    fill: M-11.5 7A11.5 14 0 0 1 11.5 7Z,
    cut: M-3-3H3L5 1.5 3 5H-3L-5 1.5ZM-3-3-4.5-6.5M3-3 4.5-6.5M5 1.5 11 .5M-5 1.5-11 .5M3 5 4 7.5M-3 5-4 7.5,
  }
buckler: { disc: 0 0 3.5, ring: 0 0 9.5, thin: M0-6.5V-9M0 6.5V9M6.5 0H9M-6.5 0H-9, bold: M0-8A8 8 0 1 0 .01-8 }
shield:
  {
    fill: M0-11Q4-8.5 9.5-8.5C10 3 6 8.5 0 11.5C-6 8.5-10 3-9.5-8.5Q-4-8.5 0-11Z,
    hole: M0-7.5Q3-6 6.5-5.8C6.5 2 4 6 0 8.2Z,
  }
towerShield: { fill: M-7.5-9.5Q0-13 7.5-9.5V9.5Q0 13-7.5 9.5Z, cut: M0-9V9M-5 0H5, pit: 0 0 2.5 }

backpack:
  {
    line: M-3-8Q0-13 3-8,
    fill: M-8.5-2Q-8.5-8-3-8H3Q8.5-8 8.5-2V8Q8.5 11 6 11H-6Q-8.5 11-8.5 8Z,
    cut: M-8.5-2Q0 2 8.5-2M-4.5 11V4.5H4.5V11,
    gash: M0-1.5V1.5,
  }
saddle:
  - { fill: M-11-8H-8Q-5-3 0-3T7-9H10.5Q9-6 10.5-1.5Q0 2.5-10.5-1Z }
  - { fill: M-7.5 2.5Q0 3.8 7.5 2.5L7 7H-7Z, gap: M0 3V7, line: M0 0V6.5, thin: M-3 11.5A3 4.5 0 0 1 3 11.5Z }
cloak:
  {
    fill: M0-11.5Q6-9 5-3Q9 2 10.5 10.5L2.5 9.5 0 1-2.5 9.5-10.5 10.5Q-9 2-5-3Q-6-9 0-11.5Z,
    hole: M0-8Q3.5-5 0-2.5Q-3.5-5 0-8Z,
  }
rope: { ring: "0 -2 8, 0 -2 4.5", line: M0 6Q3 12 10.5 9.5, gap: M-2 4H-3, limb: M-2.5 1.5V7.5 }
torch:
  - { use: flame, at: translate(0 -6) scale(.56) }
  - { fill: M-3.5 1.5H3.5V3H2L1 12H-1L-2 3H-3.5Z }
rations:
  { fill: M-11 3C-12-9 12-9 11 3Q11 6.5 8 6.5H-8Q-11 6.5-11 3Z, cut: M-4-4-6 0M1-4.5-1 0M6-3.5 4 .5, at: rotate(-15) }
lockpicks: { line: M-6 2V-9L-3.5-10.5M0 2V-4L1.5-5.5-.5-7.5 1.5-10M6 2V-10H9.5, bold: M-6 4V9M0 4V9M6 4V9 }
purse: { fill: M-5-10.5 0-9 5-10.5 3-5C13 2 11 11 0 11S-13 2-3-5Z, cut: M-4-5H4, hole: M0-.5 3 3.5 0 7.5-3 3.5Z }
chest:
  { fill: M-11 9V-3Q-11-8.5-6-8.5H6Q11-8.5 11-3V9Z, cut: M-11-1H11M-7-8.5V9M7-8.5V9, hole: M-1.8-2.5H1.8V2.8H-1.8Z }
