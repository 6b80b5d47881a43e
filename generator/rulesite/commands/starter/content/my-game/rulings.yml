# Where the rules are unclear, record the reading that you take. It shows beside each rule that it affects.
- name: Drying off
  question: The rules do not say whether a Soaked smuggler can dry off on a moving boat.
  readings:
    - Only a fire on land will do.
    - An hour in the sun will do too.
  # Counted from 1.
  taken: 2
  why: A trip can last days without a landing.
  affects: [playing#conditions]
