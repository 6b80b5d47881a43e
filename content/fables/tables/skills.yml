title: The twelve Basic Skills
source: book
terms: true
aliases: [skill list, list of skills]
asks: [what skills are there, which trait goes with which skill]
columns:
  name: {type: text, required: true}
  trait: {type: ref, table: traits, required: true}
  use: {type: markdown, label: Use it to}
rows:
  - name: Endure
    trait: Grit
    use: Withstand poison or strain, win a drinking contest, or keep going through furnace heat.
    _aliases: [endurance, fortitude, fortitude save, constitution save, con save]
    _asks: [how do I resist poison, what do I roll for a drinking contest, what do I roll to withstand heat or cold]
  - name: Force
    trait: Grit
    use: Heave a boulder, keep a door shut, or lever a chest open.
    _aliases: [athletics, strength check, shove, push, lift, pry]
    _asks: [how do I break down a door, what do I roll to lift something heavy, how do I force a chest open]
  - name: Presence
    trait: Grit
    use: Lean on people with your build, manner or bearing, make a group pay attention, or sway someone by your looks.
    _aliases: [intimidation, intimidate, threaten, coerce, demoralize, seduce]
    _asks: [how do I intimidate someone, what do I roll to scare someone]
  - name: Grace
    trait: Tempo
    use: Carry yourself with elegance, or move with ease, in secret or by stealth.
    _aliases: [stealth, sneak, sneaking, hide, hiding, acrobatics, move silently, balance]
    _asks: [how do I sneak, what do I roll to hide, how do I sneak past a guard]
  - name: Haste
    trait: Tempo
    use: Act on reflex, run down a foe who flees, grab a dropped gem before it smashes, or sprint through woods without tripping on roots.
    _aliases: [reflex save, dexterity save, dex save, sprint, running]
    _asks: [how do I catch someone who is running away, what do I roll to catch something]
  - name: Precision
    trait: Tempo
    use: Aim a ranged weapon under pressure, land a grappling hook on just the right rock, or put a knife in a vital spot.
    _aliases: [aim, aiming, marksmanship, sleight of hand, thievery, called shot]
    _asks: [what do I roll for a trick shot, how do I throw a grappling hook]
  - name: Discourse
    trait: Moxie
    use: Work out what a conversation is really about and guide it, lie convincingly, or get someone to hear you out at all.
    _aliases: [persuasion, persuade, deception, deceive, diplomacy, lie, lying, negotiate, haggle, speech]
    _asks: [how do I persuade someone, what do I roll to lie, how do I convince an NPC]
  - name: Perform
    trait: Moxie
    use: Impress a crowd with a talent from your past, imitate birdsong, recite a speech, or play an instrument to stir listeners or catch their attention.
    _aliases: [performance, music, singing, acting, dance, entertain]
    _asks: [what do I roll to sing, how do I play an instrument]
  - name: Stoicism
    trait: Moxie
    use: Shrug off what clouds the mind, bluff someone who reads people well or knows a lot, or keep your nerve when things look hopeless.
    _aliases: [willpower, will save, wisdom save, composure, resolve, bluff, poker face]
    _asks: [how do I resist fear, what do I roll against mind control, how do I keep calm]
  - name: Empathy
    trait: Vision
    use: Sense what a person or beast feels without words, guess its intent, spot a lie, or play on what someone wants.
    _aliases: [insight, sense motive, animal handling, intuition, detect lies]
    _asks: [how do I tell if someone is lying, what do I roll to calm an animal, how do I read someone]
  - name: Notice
    trait: Vision
    use: See what is out of place, pick out the dangers in a room as you enter, or spot key evidence in passing.
    _aliases: [perception, passive perception, spot, search, investigation, awareness, listen, observe]
    _asks: [how do I search a room, what do I roll to spot a trap, how do I look for clues]
  - name: Spellcraft
    trait: Vision
    use: Picture the parts that make up a spell, tell which magic is at work, or judge what a magically made object does and how well.
    _aliases: [arcana, detect magic, identify, magic knowledge, occultism]
    _asks: [how do I identify a magic item, what do I roll to recognize a spell]
