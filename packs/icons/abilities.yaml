fireBolt: flame
healingTouch: { use: hand, gash: M2.2 2V8M-.8 5H5.2 }
thunderclap: [{ use: burst }, { hole: M1.5-5.5-3 1H-.3L-1.5 5.5 3-1H.3Z }]
sunLance:
  - { disc: -5.5 -5.5 3.4, thin: M-5.5-12V-10.5M-12-5.5H-10.5M-10-10-9-9M-1-10-2-9M-10-1-9-2 }
  - { fill: M-.5-3.5 11 11-3.5-.5Z }
brambleHedge:
  - { line: M-11 10H11M-7 10Q-9 0-6-8M0 10Q2-1 0-11M7 10Q5 2 7.5-6 }
  - { thin: M-7.8 4-11 1.5M-7.6-1-4-3M1 4-3 2M1-2 4.5-5M.6-6-2.5-8.5M6 3 10 1 }
titheOfBreath:
  [{ use: droplet, at: translate(-3 1) scale(.95) }, { gash: M-6 4H0 }, { use: up, at: translate(8 -3) scale(.7) }]
lingeringHour:
  {
    line: M-7.5-10.5H7.5M-7.5 10.5H7.5M-5.5-10Q-6-3 0 0 6 3 5.5 10M5.5-10Q6-3 0 0-6 3-5.5 10,
    fill: M-3-5H3L0-1.5ZM-4 9.5 0 5.5 4 9.5Z,
  }
thistledown:
  - { line: M0-2Q0 5-3 10, disc: -3 10 1.7 }
  - {
      thin: M0-2V-11M0-2 5-10M0-2 8.5-6.5M0-2 9.5-1.5,
      disc: "0 -11 1.1, 5 -10 1.1, 8.5 -6.5 1.1, 9.5 -1.5 1.1",
      mirror: true,
    }
stamp:
  [
    { use: foot, at: translate(0 -3.5) scale(.75) },
    { line: M-11 7.5H11 },
    { thin: M3 8 6 11.5M8.5 4 11 1.5, mirror: true },
  ]
whirlingFists: [{ use: fist, at: scale(.62) }, { line: M-11 0A11 11 0 0 1 3-10.6M11 0A11 11 0 0 1-3 10.6 }]
shieldBash: [{ use: shield, at: translate(-3.5 0) scale(.85) }, { line: M7.5-5 11-7.5M8 0H12M7.5 5 11 7.5 }]
web:
  - { thin: M0-12V12M-10.4-6 10.4 6M-10.4 6 10.4-6 }
  - { thin: M0-10Q3-5.5 8.7-5Q6.3 0 8.7 5Q3 5.5 0 10M0-5Q1.5-2.7 4.3-2.5Q3.2 0 4.3 2.5Q1.5 2.7 0 5, mirror: true }
cinderBreath: { fill: M-11.5 0 8-10 5.5-5.5 11-4.5 7 0 11 4.5 5.5 5.5 8 10Z, cut: M-3-1.5 3-4M-3 1.5 3 4M-1 0H3 }
shakeItOff: [{ use: person }, { thin: M8-6Q11-1 8 4M10.5-8Q14.5-1 10.5 6, mirror: true }]
huntersEye: [{ use: eye, at: scale(.8) }, { line: M0-12V-8M0 8V12 }]
weaponRune: [{ use: sword, at: rotate(45) scale(.95) }, { use: sparkle, at: translate(-6 -6) scale(.48) }]
gatheringStorm: { limb: M-9.5-4-5.5 0-9.5 4M-3.5-7 3 0-3.5 7M2.5-10 11 0 2.5 10 }
tumblingVerse: { disc: "-6.5 7 3.6, 5.5 4.5 3.6", line: M-3.8 7V-8M8.2 4.5V-10.5, fill: M-4-8.5 8.5-11V-6.5L-4-4Z }
riposte:
  [{ use: sword, at: translate(2 1) rotate(45) scale(.85) }, { line: M-10 1Q-10-8-2-8, fill: M2-8-2.5-11.5V-4.5Z }]
closeRanks:
  [
    { use: person, at: translate(-5.5 0) scale(.85) },
    { gap: M4-4V6 },
    { use: shield, at: translate(4.5 1.5) scale(.72) },
  ]
rollWithIt: { limb: M8 3A8.5 8.5 0 1 1 4-7.5, fill: M10-3 2-2 7-10Z, disc: 0 0 2.6 }
secondGuess: [{ use: die, at: scale(.62) }, { line: M10.6 3A11 11 0 1 1 6-9.2, fill: M10.5-5.5 4.5-6.5 8.5-11.5Z }]
tailLash: [{ use: tail }, { thin: M7 5 11 6M5 8 8 11 }]
watchdog: wolf
furnaceHeat: [{ use: flame, at: scale(.66) }, { ring: 0 0 11.3 }]
oldCampaigner: helmet
spite: anger
venomSpur: [{ use: stinger, at: translate(-2.5 -1) scale(.9) }, { use: droplet, at: translate(8 6.5) scale(.45) }]

healingDraught: { line: M-4-10.5H4, fill: M-2.5-10H2.5V-4.5A8 8 0 1 1-2.5-4.5Z, gash: M0-.2V6.8M-3.5 3.3H3.5 }
gustWand: [{ limb: M-10 10-2 2 }, { line: M-3-4H4A3 3 0 1 0 1-7M2 0H8A3 3 0 1 1 5 3 }]
jawTrap: [{ fill: M0 9.5H11.5L11-6 8-1.5 7-7 4.5 0 2.5-3V5H0Z, mirror: true }, { pit: 0 7.3 1.2 }]
cinderDrake: [{ use: dragon, at: translate(-2 0) scale(.9) }, { use: flame, at: translate(10 4) rotate(100) scale(.3) }]
