title: Proficiency levels
summary: The text multiplies the benefit of a proficiency, but never says what that benefit is.
terms: true
aliases: [skill levels, skill ranks, proficiency bonus]
columns:
  name: {type: text, label: Level}
  benefit: {type: int, label: Benefit ×}
  meaning: markdown
rows:
  - name: Competent
    benefit: 1
    meaning: You stand a fair chance of succeeding.
    _aliases: [competence, competency, proficient, trained]
  - name: Expert
    benefit: 2
    meaning: Rare, and harder to reach each time. As a guideline, you are this good at no more than [[formula:expert_slots]] skills or tools.
    _aliases: [expertise, expertise slot, double proficiency]
    _asks: [how many skills can I be an expert in, what does expertise do, what is the expertise limit]
  - name: Mastery
    benefit: 3
    meaning: Rarer still. You hold only [[formula:mastery_slots]], which you may swap for another. As a guideline it fills an Expert slot too.
    _aliases: [masteries, mastered skill, triple proficiency]
    _asks: [how many masteries can I have, can I master two skills, can I swap my mastery, does mastery use an expertise slot]
