title: Trait spreads
summary: >-
  Each Fortune offers two sets of Traits. Except for Aellaef's, each belongs to a moon and suits a calling. The book
  gives Gaella's to those born on an even day and Laeffa's to those born on an odd one.
source: book
terms: true
aliases: [stat arrays, standard array, starting stats, starting traits]
asks: [which fortune has the highest grit, compare the fortunes, what stats does each fortune give]
action: {label: Make this character, page: tools/character, parameter: spread}
columns:
  name: {type: text, required: true}
  fortune: {type: ref, table: fortunes, required: true}
  moon: {type: enum, values: [Gaella, Laeffa]}
  grit: {type: int, bar: 10, required: true}
  tempo: {type: int, bar: 10, required: true}
  moxie: {type: int, bar: 10, required: true}
  vision: {type: int, bar: 10, required: true}
  nature: {type: markdown, label: You are}
rows:
  - name: Duelist
    fortune: Tilg’ningh
    moon: Gaella
    grit: 5
    tempo: 7
    moxie: 6
    vision: 4
    nature: Fast and outgoing, but oblivious
    _aliases: [duellist, swashbuckler]
  - name: Striker
    fortune: Tilg’ningh
    moon: Laeffa
    grit: 6
    tempo: 7
    moxie: 5
    vision: 4
    nature: Fast and hale, but oblivious
  - name: Machinist
    fortune: Thredün
    moon: Gaella
    grit: 5
    tempo: 4
    moxie: 6
    vision: 7
    nature: Outgoing and vigilant, but slow
  - name: Guardian
    fortune: Thredün
    moon: Laeffa
    grit: 6
    tempo: 4
    moxie: 5
    vision: 7
    nature: Hale and vigilant, but slow
  - name: Tome Hunter
    fortune: Githl
    moon: Gaella
    grit: 4
    tempo: 6
    moxie: 5
    vision: 7
    nature: Vigilant and quick, but weak
    _aliases: [scholar]
  - name: Witch
    fortune: Githl
    moon: Laeffa
    grit: 4
    tempo: 5
    moxie: 6
    vision: 7
    nature: Vigilant and outgoing, but weak
  - name: Oracle
    fortune: Nira
    moon: Gaella
    grit: 5
    tempo: 6
    moxie: 4
    vision: 7
    nature: Vigilant and quick, but quiet
  - name: Mender
    fortune: Nira
    moon: Laeffa
    grit: 6
    tempo: 5
    moxie: 4
    vision: 7
    nature: Vigilant and hale, but quiet
    _aliases: [healer]
  - name: Infiltrator
    fortune: Kard
    moon: Gaella
    grit: 5
    tempo: 7
    moxie: 4
    vision: 6
    nature: Fast and attentive, but quiet
    _aliases: [spy]
  - name: Slinger
    fortune: Kard
    moon: Laeffa
    grit: 6
    tempo: 7
    moxie: 4
    vision: 5
    nature: Fast and hale, but quiet
  - name: Enforcer
    fortune: Locd
    moon: Gaella
    grit: 7
    tempo: 4
    moxie: 5
    vision: 6
    nature: Hearty and attentive, but slow
  - name: Argver
    fortune: Locd
    moon: Laeffa
    grit: 7
    tempo: 4
    moxie: 6
    vision: 5
    nature: Hearty and outgoing, but slow
  - name: Dandy
    fortune: Reykrict
    moon: Gaella
    grit: 4
    tempo: 6
    moxie: 7
    vision: 5
    nature: Charming and quick, but weak
  - name: Diplomat
    fortune: Reykrict
    moon: Laeffa
    grit: 4
    tempo: 5
    moxie: 7
    vision: 6
    nature: Charming and attentive, but slow ([[ruling:the-slow-diplomat|or rather, weak]])
  - name: Orator
    fortune: Reif
    moon: Gaella
    grit: 5
    tempo: 6
    moxie: 7
    vision: 4
    nature: Charming and quick, but oblivious
  - name: Knight
    fortune: Reif
    moon: Laeffa
    grit: 6
    tempo: 5
    moxie: 7
    vision: 4
    nature: Charming and hale, but oblivious
  - name: Gambler
    fortune: Ence
    moon: Gaella
    grit: 4
    tempo: 7
    moxie: 6
    vision: 5
    nature: Fast and outgoing, but weak
  - name: Apprentice
    fortune: Ence
    moon: Laeffa
    grit: 4
    tempo: 7
    moxie: 5
    vision: 6
    nature: Fast and attentive, but weak
  - name: Hexer
    fortune: Oajiry
    moon: Gaella
    grit: 5
    tempo: 4
    moxie: 7
    vision: 6
    nature: Charming and attentive, but slow
  - name: Merchant
    fortune: Oajiry
    moon: Laeffa
    grit: 6
    tempo: 4
    moxie: 7
    vision: 5
    nature: Charming and hale, but slow
  - name: Aellaef’s first spread
    fortune: Aellaef
    grit: 7
    tempo: 5
    moxie: 4
    vision: 6
    nature: Hearty, but quiet
    _id: aellaef-first
  - name: Aellaef’s second spread
    fortune: Aellaef
    grit: 7
    tempo: 6
    moxie: 4
    vision: 5
    nature: Hearty, but quiet
    _id: aellaef-second
  - name: Wanderer
    fortune: The Unknown
    moon: Gaella
    grit: 7
    tempo: 5
    moxie: 6
    vision: 4
    nature: Hearty and outgoing, but oblivious
  - name: Survivor
    fortune: The Unknown
    moon: Laeffa
    grit: 7
    tempo: 6
    moxie: 5
    vision: 4
    nature: Hearty and quick, but oblivious
