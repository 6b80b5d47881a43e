type: roll
title: Test Fate
see: dice#test-of-fate
aliases: [Test of Fate roller]
asks: [what are the odds of a test of fate, what is the chance with boon]
inputs:
  token: {type: choice, label: Lucky Token, options: {Odd: 1, Even: 0}, remember: true}
  edge: {type: edge, label: Boon or Bane, better: Boon, worse: Bane}
roll: fate_die
outcome:
  parity: token
  success: {label: Success}
  failure: {label: Failure, text: "The Guide [[Failing Forward|moves the story on]]."}
