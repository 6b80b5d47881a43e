# A term's name becomes a link, with a preview, wherever the rules mention it.
- name: Test
  definition: Roll [[formula:test_dice]] and add your Knack. You succeed if the total reaches the target.
  # Search also finds a term by its other names, and by the questions that it answers.
  aliases: [check, skill roll]
  asks: [what do I roll]
  # The full rule, as page#section.
  see: playing#tests

- name: Knack
  definition: A number from 0 to 3 for how good you are at something.
  aliases: [skill]
