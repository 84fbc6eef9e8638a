blind: [{ use: eye }, { use: slash }]
deaf: [{ use: ear }, { use: slash }]
anosmatic:
  - {
      fill: M-2-10.5H2Q2.5-3 5 2Q9.5 3.5 7.5 7.5Q5 8 0 10Q-5 8-7.5 7.5Q-9.5 3.5-5 2Q-2.5-3-2-10.5Z,
      pit: "-4 6.5 1.4, 4 6.5 1.4",
    }
  - { use: slash }
mute:
  fill: M-8-10H8Q11-10 11-7V3Q11 6 8 6H0L-6 11V6H-8Q-11 6-11 3V-7Q-11-10-8-10Z
  gash: M-3.5-5.5 3.5 1.5M3.5-5.5-3.5 1.5
dazzled:
  { disc: 0 0 5, line: M0-11.5V-8M0 11.5V8M-11.5 0H-8M11.5 0H8M-8-8-5.7-5.7M8 8 5.7 5.7M-8 8-5.7 5.7M8-8 5.7-5.7 }
clumsy:
  - { fill: M-6-9H6Q6 0 1 1.5V7L5 9H-5L-1 7V1.5Q-6 0-6-9Z, at: translate(-2.5 -2) rotate(65) }
  - { use: droplet, at: translate(8.5 6.5) scale(.42) }
stiff: { limb: M0-7V7, bold: M0-7V7, disc: "-2.4 -9 3, 2.4 -9 3, -2.4 9 3, 2.4 9 3", at: rotate(45) }
unsteady: { line: M0 0a2 2 0 0 1 4 0 4.3 4.3 0 0 1-8.6 0 6.6 6.6 0 0 1 13.2 0 9 9 0 0 1-18 0Q-9.4-7-4-10.5 }
weak:
  - { fill: M-2 4V-2L0-.5 2-3.5V4Z, line: M-4.5 5H4.5M0 5V11, disc: 0 12 1.6, at: rotate(45) }
  - { fill: M0-14 2-11V-5L0-2-2-3.5Z, at: translate(-1 -3) rotate(75) }
slow:
  - { limb: M-11 8.5H4Q8 8.5 8 3V0, thin: M7.5 0 6.5-5M8.5 0 11-4.5, disc: -2.5 -.5 7.5 }
  - { cut: M-2.5-.5a1.5 1.5 0 0 1 3 0 3.2 3.2 0 0 1-6.4 0 4.8 4.8 0 0 1 9.6 0Q3.5 6-3 7.2H-9 }
sickened: { use: face, gash: M-6-4.5-3-2.7-6-1M6-4.5 3-2.7 6-1, cut: M-6 4.5Q-4.5 2.5-3 4.5T0 4.5 3 4.5 6 4.5 }
trauma: { use: heart, gash: M0-6-2.5-1.5 2 1.5-.5 5 0 10 }
anger: { use: face, gash: M-6.5-5-2-2.5M6.5-5 2-2.5M-4 6Q0 2.5 4 6, pit: "-4 -.8 1.4, 4 -.8 1.4" }
fear: { use: face, cut: M-6.5-4.5-2.5-7M6.5-4.5 2.5-7, pit: "-3.8 -2 1.9, 3.8 -2 1.9, 0 4.8 3" }
encumbered: { ring: 0 -7 3, fill: M-6.5-3.5H6.5L10 10H-10Z }
exhausted:
  - { fill: M-4.5 7V0Q-2-1.5 0 0T4.5 1.5V7Z, line: M-10 8.5Q0 12 10 8.5, thin: M0 0V-2.5 }
  - { line: M0-5C-4-7.5 4-8.5 1-11.5, cut: M-2 2V4.5 }
fatigued:
  - { disc: -1 1 9.8, gash: M-7 0H-3.5M1.5 0H5M-3 6H1, pit: 7.5 -6 5 }
  - { use: droplet, at: translate(8 -6.5) scale(.5) }
crowded:
  - { use: bust, at: translate(6.5 -2) scale(.62), mirror: true }
  - { pit: "0 -.5 5, 0 9 5.5", gap: M-5 6H5 }
  - { use: bust, at: translate(0 3) scale(.75) }
strangled:
  - {
      disc: 0 -6 5.2,
      fill: M-10 11Q-10 6.5-3 6V-2H3V6Q10 6.5 10 11Z,
      gap: M-5 2.5H5,
      line: M-5 2.5H5,
      cut: M-3-7-1.5-6M3-7 1.5-6,
    }
  - { fill: M7 2.5 11.5-1V6Z, mirror: true }
unaware: { limb: M-5.5-5C-5-12 6.5-11.5 5.5-4.5C5-1 0-1.5 0 3.5, disc: 0 9 2 }
prone: { disc: -8.5 2.5 2.9, bold: M-3 3.5H2, limb: M2 3.5 6-1 10.5 4.5M-3 3-.5-3, line: M-11.5 8.5H11.5 }
flying: { use: wing, at: translate(6.5 0) scale(.56 .7), mirror: true }
focused: [{ use: focusFrame }, { use: eye, at: scale(.7) }]
inAnger: [{ use: focusFrame }, { use: anger, at: scale(.62) }]
inFear: [{ use: focusFrame }, { use: fear, at: scale(.62) }]
burning: flame
restraint: web
tripped: trip
ambushed: { fill: M0-10.5 11.5 9.5H-11.5Z, gash: M0-3.5V2.5, pit: 0 6.3 1.3 }
unconscious:
  - { use: snore, at: translate(-4.5 4.5) scale(1.3) }
  - { use: snore, at: translate(6.5 -6) scale(.88) }
dead:
  fill: M-5.5 10.5V6Q-10 4-10-1.5A10 9.5 0 0 1 10-1.5Q10 4 5.5 6V10.5Z
  pit: -4.2 -.5 2.8, 4.2 -.5 2.8
  hole: M0 2.5 1.2 5H-1.2Z
  cut: M-2 8V11M2 8V11
held:
  - { use: link, at: rotate(45) translate(0 -6) scale(.95) }
  - { use: link, at: rotate(45) translate(0 6) scale(.95) }
holder: fist
mounted: rider
wounded: { use: droplet, at: scale(1.1), cut: M-4 3Q-4 6.5-1 7.2 }
