title: Ingredients
summary: >-
  A dose takes [[formula:portions_per_dose]] portions. An ingredient gives only the effect for the number of its
  portions in the mix. Healing removes Fatigue.
origin: related
source: alchemy-tool
missing: >-
  The book has a heading for this table and no rows. These come from an alchemy tool that the game's author published
  in May 2023, which may not match the book's edition. Reading its three effects as Light, Medium and Heavy is this
  site's inference. The tool does not explain its marks for use, and the conditions that it names are defined here by
  house rules.
aliases: [herbs, reagents, potion ingredients, poisons]
asks: [what can I put in a potion, how do I make a healing potion]
columns:
  name: {type: text, required: true}
  kind: {type: enum, values: [animal, plant, mineral]}
  use: {type: list, of: enum, values: [consumed, applied, venom]}
  light: {type: markdown, label: Light (1 portion)}
  medium: {type: markdown, label: Medium (2 portions)}
  heavy: {type: markdown, label: Heavy (3 portions)}
  filler: {type: bool, label: Fills a mix without changing it, show: never}
  extra_dose: {type: enum, values: [light, medium, heavy], label: Makes one more dose at, show: never}
  alters: {type: list, of: enum, values: [light, medium, heavy], label: Changes the other ingredients at, show: never}
  mechanics: {like: conditions} # A rank is a number of portions.
rows:
  - name: Adder Venom
    kind: animal
    use: [venom]
    light: Potions do nothing for the victim for 1d4 hours.
    medium: The victim's arms are useless for 1d4 hours.
    heavy: The limb that was struck rots unless it is treated within 2 hours.
  - name: Aloe
    kind: plant
    use: [consumed, applied]
    light: Changes only the flavor and texture.
    medium: Resilience to [[damage-types/Solar]] damage for 1d4 Rounds.
    heavy: Resilience to [[damage-types/Fire]] damage for 1d6 Rounds.
    mechanics:
      - {when: hit, do: nothing, rank: 1}
      - {when: hit, do: inflict, conditions: [Resilient], type: Solar, rounds: 1d4, rank: 2}
      - {when: hit, do: inflict, conditions: [Resilient], type: Fire, rounds: 1d6, rank: 3}
  - name: Apple Cider Vinegar
    kind: plant
    use: [consumed, applied]
    light: No effect.
    medium: Pass a Test of Fate with Bane to shorten a disease by 1 day.
    heavy: Good only for household use.
    mechanics:
      - {when: hit, do: nothing, rank: 1}
  - name: Basilisk Eye Jelly
    kind: animal
    use: [venom]
    light: On a failed Test of Fate, [[conditions/Encumbered]] for 1d4 hours.
    medium: "[[conditions/Stunned]] for 1d4 Actions."
    heavy: A victim knocked out by the blow is petrified on a failed Test of Fate.
    mechanics:
      - {when: hit, do: inflict, conditions: [Encumbered], lasts: rest, test: resist, rank: 1, note: It wears off in 1d4 hours.}
      - {when: hit, do: inflict, conditions: [Stunned], rank: 2, note: It lasts for 1d4 Actions.}
  - name: Bat Wool
    kind: animal
    use: [consumed]
    light: Boon to hear things for 1d4 hours.
    medium: Resilience to [[damage-types/Lunar]] damage for 1d4 Rounds.
    heavy: Nothing but wool.
    mechanics:
      - {when: hit, do: inflict, conditions: [Resilient], type: Lunar, rounds: 1d4, rank: 2}
  - name: Black Cat Hair
    kind: animal
    use: [consumed]
    light: Boon on the next Test of Fate.
    medium: Boon on the next 1d4 Tests of Fate.
    heavy: Nothing but hair.
    mechanics:
      - {when: hit, do: boon, rank: 1}
      - {when: hit, do: boon, rank: 2, note: It lasts for 1d4 Tests of Fate.}
  - name: Black Pearl
    kind: mineral
    use: [consumed]
    light: An attack for 1d6 [[damage-types/Fire]] damage.
    medium: An attack for 1d8 [[damage-types/Fire]] damage.
    heavy: Deals 1d10 [[damage-types/Fire]] damage to everyone in the Zone, the user too.
  - name: Bogle Tail
    kind: animal
    use: [consumed]
    light: Gives 1 Spirit.
    medium: The next 1d4 Tests of Fate pass.
    heavy: Refills Spirit.
    mechanics:
      - {when: hit, do: gain, counter: [spirit], amount: 1, rank: 1}
      - {when: hit, do: gain, counter: [spirit], rank: 3}
  - name: Cockatrice Fang
    kind: animal
    use: [consumed, applied, venom]
    light: The attack bypasses armor.
    medium: Deals 2d6 [[damage-types/Unholy]] damage.
    heavy: The victim Tests Fate with Boon, and dies on a failure.
    mechanics:
      - {when: armor, by: them, do: forbid, rank: 1}
      - {when: hit, do: harm, amount: 2d6, type: Unholy, rank: 2}
  - name: Deadly Nightshade
    kind: plant
    use: [consumed, venom]
    light: "[[conditions/Dazed]] for 1d4 Rounds."
    medium: "[[conditions/Stunned]] for 1d4-2 Actions, and at least 1."
    heavy: Deals 1d6 [[damage-types/Verdant]] damage.
    mechanics:
      - {when: hit, do: inflict, conditions: [Dazed], rounds: 1d4, rank: 1}
      - {when: hit, do: inflict, conditions: [Stunned], rank: 2, note: "It lasts for 1d4-2 Actions, and at least 1."}
      - {when: hit, do: harm, amount: 1d6, type: Verdant, rank: 3}
  - name: Dræm Droppings
    kind: animal
    use: [consumed]
    light: Gives 1 use of an Ability. The lips turn blue for a day.
    medium: Gives 1d4 uses of an Ability. The lips and tongue turn blue for a day.
    heavy: The skin turns blue for a week.
    mechanics:
      - {when: hit, do: gain, counter: [uses], amount: 1, rank: 1}
      - {when: hit, do: gain, counter: [uses], amount: 1d4, rank: 2}
    _aliases: [Draem Droppings]
  - name: Elayne's Tears
    kind: plant
    use: [consumed]
    light: Heals 1d4 Fatigue. Another dose that day deals 1d4 damage instead.
    medium: Heals 1d6 Fatigue. Another dose that day deals 1d6 damage instead.
    heavy: Deals 1d10 damage.
    mechanics:
      - {when: hit, do: heal, amount: 1d4, rank: 1, note: Another dose that day deals 1d4 damage instead.}
      - {when: hit, do: heal, amount: 1d6, rank: 2, note: Another dose that day deals 1d6 damage instead.}
      - {when: hit, do: harm, amount: 1d10, rank: 3}
  - name: Eye of Newt
    kind: plant
    use: [consumed, applied]
    light: Its bitterness hides one other ingredient.
    medium: Boon on Tests of Fate against disease for 1d4 hours.
    heavy: Good only as a condiment.
  - name: Florejin Saffron
    kind: plant
    use: [consumed]
    light: Adds 1 to [[skills/Spellcraft]] for 1d4 hours.
    medium: Heals 2d4 Fatigue.
    heavy: Heals 2d6 Fatigue. The user cannot eat that day.
    mechanics:
      - {when: hit, do: heal, amount: 2d4, rank: 2}
      - {when: hit, do: heal, amount: 2d6, rank: 3, note: The user cannot eat that day.}
    _aliases: [healing potion]
  - name: Foxglove
    kind: plant
    use: [consumed]
    light: Deals 1d4 [[damage-types/Verdant]] damage.
    medium: Deals 2d4 [[damage-types/Verdant]] damage.
    heavy: The victim Tests Fate every hour, and dies if 3 failures come before 2 passes.
    mechanics:
      - {when: hit, do: harm, amount: 1d4, type: Verdant, rank: 1}
      - {when: hit, do: harm, amount: 2d4, type: Verdant, rank: 2}
  - name: Ghost Sweat
    kind: animal
    use: [consumed, applied]
    light: Boon on stealth for 1d4 hours.
    medium: The user can speak with the [[conditions/Ethereal]] for a day.
    heavy: The user is [[conditions/Ethereal]] for 1d4 hours.
    mechanics:
      - {when: hit, do: inflict, conditions: [Ethereal], lasts: rest, rank: 3, note: It wears off in 1d4 hours.}
  - name: Ginseng
    kind: plant
    light: Ends [[conditions/Inaccurate]] for this Round.
    medium: For 1d6 hours, a passed Test of Fate avoids being [[conditions/Dazed]].
    heavy: No sleep for 1 rest.
    mechanics:
      - {when: hit, do: end, conditions: [Inaccurate], rank: 1, note: Only for this Round.}
  - name: Green Pearl
    kind: plant
    use: [consumed, venom]
    light: Deals 1d4 [[damage-types/Lightning]] damage.
    medium: Resilience to [[damage-types/Lightning]] damage for 1d4 Rounds.
    heavy: Deals 1d10 [[damage-types/Lightning]] damage.
    mechanics:
      - {when: hit, do: harm, amount: 1d4, type: Lightning, rank: 1}
      - {when: hit, do: inflict, conditions: [Resilient], type: Lightning, rounds: 1d4, rank: 2}
      - {when: hit, do: harm, amount: 1d10, type: Lightning, rank: 3}
  - name: Hemlock
    kind: plant
    use: [consumed, venom]
    light: "[[conditions/Silenced]] for 1d4 hours."
    medium: The victim cannot move for 1d4 Rounds.
    heavy: "[[conditions/Prone]] for 1d4 Rounds."
    mechanics:
      - {when: hit, do: inflict, conditions: [Silenced], lasts: rest, rank: 1, note: It wears off in 1d4 hours.}
      - {when: hit, do: inflict, conditions: [Rooted], rounds: 1d4, rank: 2}
      - {when: hit, do: inflict, conditions: [Prone], rounds: 1d4, rank: 3}
  - name: Honey
    kind: animal
    use: [consumed]
    light: Its sweetness hides one other ingredient.
    medium: The mix makes 1 more dose.
    heavy: Nothing but flavor.
    extra_dose: medium
    mechanics:
      - {when: hit, do: nothing}
  - name: Honeysuckle
    kind: plant
    use: [consumed]
    light: "[[conditions/Dazed]] ends 1 Round sooner."
    medium: "[[conditions/Dazed]] ends 1d4 Rounds sooner."
    heavy: Ends [[conditions/Dazed]].
    mechanics:
      - {when: hit, do: end, conditions: [Dazed], rank: 3}
  - name: Infernal Moss
    kind: plant
    use: [applied]
    light: Deals 1d4 [[damage-types/Fire]] damage, and ends [[conditions/Bleeding]].
    medium: Heals 1d4 Fatigue next Round.
    heavy: Heals 1d6 Fatigue next Round.
    mechanics:
      - {when: hit, do: harm, amount: 1d4, type: Fire, rank: 1}
      - {when: hit, do: end, conditions: [Bleeding], rank: 1}
  - name: Mandrake
    kind: plant
    use: [consumed]
    light: Pass a Test of Fate to end [[conditions/Silenced]].
    medium: Ends sleeplessness.
    heavy: Purges any poison swallowed in the last hour.
    mechanics:
      - {when: hit, do: end, conditions: [Silenced], test: pass, rank: 1}
  - name: Maple Syrup
    kind: plant
    use: [consumed]
    light: Pass a Test of Fate with Bane to lift [[conditions/Exhausted]] for 1d4 hours.
    medium: Pass a Test of Fate to lift [[conditions/Exhausted]] for 1d4 hours.
    heavy: Lifts [[conditions/Exhausted]] for 1d4 hours.
    mechanics:
      - {when: hit, do: end, conditions: [Exhausted], test: pass, rank: 2, note: It comes back in 1d4 hours.}
      - {when: hit, do: end, conditions: [Exhausted], rank: 3, note: It comes back in 1d4 hours.}
  - name: Marshmallow
    kind: plant
    use: [consumed]
    light: Ends an inability to eat.
    medium: The dose sets as a gel.
    heavy: On a failed Test of Fate, [[conditions/Unconscious]] for 1d4 hours.
    mechanics:
      - {when: hit, do: inflict, conditions: [Unconscious], lasts: rest, test: resist, rank: 3, note: It wears off in 1d4 hours.}
  - name: Moonflower
    kind: plant
    use: [venom]
    light: Deals 1d4 [[damage-types/Lunar]] damage, which hurts the [[conditions/Ethereal]].
    medium: Deals 2d4 [[damage-types/Lunar]] damage, which hurts the [[conditions/Ethereal]].
    heavy: A weapon coated with it always hits the [[conditions/Ethereal]].
    mechanics:
      - {when: hit, do: harm, amount: 1d4, type: Lunar, rank: 1}
      - {when: hit, do: harm, amount: 2d4, type: Lunar, rank: 2}
  - name: Pine Sap
    kind: plant
    use: [applied, venom]
    light: The dose gives twice as many applications.
    medium: The mix makes 1 more dose.
    heavy: Makes things sticky.
    extra_dose: medium
    mechanics:
      - {when: hit, do: nothing, rank: 2}
  - name: Poison Ivy
    kind: plant
    use: [consumed, applied, venom]
    light: Deals 1 [[damage-types/Verdant]] damage.
    medium: For 1d4 Rounds, [[damage-types/Fire]] and [[damage-types/Frost]] damage to the victim is doubled.
    heavy: No sleep for 1 rest.
    mechanics:
      - {when: hit, do: harm, amount: 1, type: Verdant, rank: 1}
  - name: Pork Lard
    kind: animal
    use: [consumed, applied]
    light: No effect.
    medium: No effect.
    heavy: Good only for cooking.
    filler: yes
  - name: Powdered Leech
    kind: animal
    use: [venom]
    light: Deals 2 [[damage-types/Unholy]] damage.
    medium: Causes 1d4 [[conditions/Bleeding]].
    heavy: Causes 2d4 [[conditions/Bleeding]].
    mechanics:
      - {when: hit, do: harm, amount: 2, type: Unholy, rank: 1}
      - {when: hit, do: inflict, conditions: [Bleeding], amount: 1d4, rank: 2}
      - {when: hit, do: inflict, conditions: [Bleeding], amount: 2d4, rank: 3}
  - name: Quicksilver
    kind: mineral
    use: [consumed, applied, venom]
    light: Bane on every check for 1d4 rests.
    medium: "[[conditions/Dazed]] for 2d4 Rounds."
    heavy: Deals 1d12 [[damage-types/Mind]] damage.
    mechanics:
      - {when: hit, do: inflict, conditions: [Dazed], rounds: 2d4, rank: 2}
      - {when: hit, do: harm, amount: 1d12, type: Mind, rank: 3}
    _aliases: [mercury]
  - name: Roc Feather
    kind: animal
    use: [applied]
    light: Pass a Test of Fate with Bane to cure a condition.
    medium: Pass a Test of Fate to cure a condition.
    heavy: Cures a condition.
    mechanics:
      - {when: hit, do: cure, amount: 1, test: pass, rank: 2}
      - {when: hit, do: cure, amount: 1, rank: 3}
  - name: Salt
    kind: mineral
    use: [consumed, applied]
    light: Infernal and undead creatures get only the dose's harmful effects.
    medium: Resilience to [[damage-types/Verdant]] damage for 1d4 Rounds.
    heavy: Good only for seasoning or preserving.
    mechanics:
      - {when: hit, do: inflict, conditions: [Resilient], type: Verdant, rounds: 1d4, rank: 2}
  - name: Water
    kind: mineral
    use: [consumed, applied]
    light: Cancels one other effect.
    medium: The dose is half as strong.
    heavy: Nothing but water.
    alters: [light, medium]
  - name: Willow Bark
    kind: plant
    use: [consumed]
    light: The next attack is 1d4 weaker.
    medium: Resilience to [[damage-types/Mind]] damage for 1d4 Rounds.
    heavy: "[[conditions/Bleeding]] is doubled for 1d4 hours."
    mechanics:
      - {when: hit, do: inflict, conditions: [Resilient], type: Mind, rounds: 1d4, rank: 2}
  - name: Yarrow
    kind: plant
    use: [consumed, applied]
    light: One other ingredient drops by one concentration.
    medium: Resilience to [[damage-types/Frost]] damage for 1d4 Rounds.
    heavy: The user cannot eat for a day.
    alters: [light]
    mechanics:
      - {when: hit, do: inflict, conditions: [Resilient], type: Frost, rounds: 1d4, rank: 2}
