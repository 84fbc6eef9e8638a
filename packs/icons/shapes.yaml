# Pieces that several glyphs share. The brushes are in tools/packs/glyphs.ts.
sword: { fill: M0-14 2-11V4H-2V-11Z, line: M-4.5 5H4.5M0 5V11, disc: 0 12 1.6 }
arrow: { thin: M0-8V12, fill: M0-13 2.6-7H-2.6ZM0 6 2.3 8.5V13L0 10.5-2.3 13V8.5Z }
up: { limb: M0 8V-2, fill: M0-8 5-1.5H-5Z }
person: { disc: 0 -8.6 2.9, bold: M0-2.5V2, limb: M-5.5 2.5-3-3.3H3L5.5 2.5M-1 3-3 11M1 3 3 11 }
bust: { disc: 0 -5 5, fill: M-9 10.5Q-9 2 0 2T9 10.5Z }
runner: { disc: 5 -8.5 2.8, bold: M2-3-.5 2, limb: M-6-1.5-3-5 2-4 5 0 9-1M0 2 4 5.5 3 11M-1 2.5-3.5 7H-9 }
fist:
  fill: M-8-6a2 2 0 0 1 4 0V-7.5a2 2 0 0 1 4 0 2 2 0 0 1 4 0V-6a2 2 0 0 1 4 0V2L4.5 6.5V10.5H-4.5V6.5L-8 2Z
  cut: M-4-6V-2M0-7.5V-2M4-6V-1M-8-2H1Q2 2-3.5 2
palm: { limb: M-11 5-5 4H2M-6 7 2 8.5 10.5 3.5, bold: M-10 6.2-3 6, cut: M-1 6H3.5 }
crate: { fill: M0-10 9.5-5.5V5.5L0 10.5-9.5 5.5V-5.5Z, cut: M-9.5-5.5 0-1 9.5-5.5M0-1V10.5 }
sparkle: { fill: M0-11Q1.5-1.5 11 0Q1.5 1.5 0 11Q-1.5 1.5-11 0Q-1.5-1.5 0-11Z }
burst: { fill: M0-11 2.5-5 8.5-8.5 5.5-2 11.5 1 5 3 7 10 1 6-3 11.5-4 4.5-11 5-6-.5-10.5-6.5-3.5-5Z }
flame:
  { fill: M0-11.5C1-6 8-3 8 3.5A8 7.5 0 0 1-8 3.5Q-8-1-5-4Q-4.5-1-3-.5Q-4-7 0-11.5Z, hole: M0 2Q6 8.5 0 9Q-6 8.5 0 2Z }
droplet: { fill: M0-10Q7-1 7 3A7 7 0 0 1-7 3Q-7-1 0-10Z }
heart: { fill: M0 10C-16-1-8-14 0-5.5C8-14 16-1 0 10Z }
plus: { bold: M0-7V7M-7 0H7 }
face: { disc: 0 0 10.5 }
slash: { gap: M-10 10 10-10, line: M-10 10 10-10 }
banned: { ring: 0 0 11.4, gash: M-6.5-8.5 8.5 6.5, line: M-8-8 8 8 }
link: { limb: M-4-3a4 4 0 0 1 8 0V3a4 4 0 0 1-8 0Z }
die:
  fill: M0-11 6.5-8.9 10.5-3.4V3.4L6.5 8.9 0 11-6.5 8.9-10.5 3.4V-3.4L-6.5-8.9Z
  cut: M0-6.5 6.2-2 3.8 5.3H-3.8L-6.2-2ZM0-6.5V-11M6.2-2 10.5-3.4M3.8 5.3 6.5 8.9M-3.8 5.3-6.5 8.9M-6.2-2-10.5-3.4
snore: { line: M-4-4H4L-4 4H4 }
rider:
  - { use: quadruped, at: translate(0 3) scale(.9) }
  - { gap: M-2-3 0 1-1 4, disc: -2 -10 2.3, limb: M-2-6V-1L0 1.5-1 4.5, line: M-2-5.5 2-3.5 }
badge: { pit: 7.5 7 6.4 }

tier-1: { limb: M-2.5-3 .8-5.2V5.2 }
tier-2: { limb: M-3.2-3C-2.5-6.5 4-6 3.2-1.8Q2.5 .5-3.2 5.2H3.4 }
tier-3: { limb: M-3-4.3C2-7.5 6-1-.5-.3C7 0 2.5 8-3.2 4.3 }
tier-4: { limb: M2 5.2V-5.2L-3.8 2.4H4 }
tier-5: { limb: M3-5.2H-2.3L-2.8-.6C6-3 5 8-3.2 4.5 }
tier-6: { limb: M2.3-5.2Q-3.3-4.5-3.3 2A3.3 3.3 0 1 0-3.3 1.9 }
tier-7: { limb: M-3.3-5.2H3.5L-1.2 5.2 }
tier-8: { limb: M0-.5C-5-1-3.5-5.4 0-5.4S5-1 0-.5C-5.5 0-4 5.4 0 5.4S5.5 0 0-.5 }
tier-9: { use: tier-6, at: rotate(180) }
tier-many: { limb: M0-4V4M-4 0H4 }
