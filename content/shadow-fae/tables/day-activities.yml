title: What one phase allows
terms: true
columns:
  name: {type: text, label: Activity}
  effect: markdown
rows:
  - name: Trek
    effect: Travel [[formula:trek_miles]] miles in one phase of the day.
    _aliases: [trekking, walk, hike, travel speed, travel pace, overland travel]
    _asks: [how far can we travel, how far can we walk in a day, how many miles do we cover]
  - name: March
    effect: Travel [[formula:march_miles]] miles in one phase of the day. Gain [[formula:march_fatigue]] Fatigue, unless you are mounted. The amount is [[ruling:how-much-fatigue-travel-costs|a ruling]].
    _aliases: [marching, forced march, mounted, mount, horse, riding]
    _asks: [can we travel faster, what does a horse do]
  - name: Explore
    effect: Spend one phase of the day exploring a location.
    _autolink: false
  - name: Rest
    effect: Spend one phase and eat a ration to regain [[formula:rest_hp]] HP. Remove [[formula:rest_fatigue]] Fatigue. A day with no Rest gives you [[formula:restless_fatigue]] Fatigue ([[ruling:how-much-fatigue-travel-costs|a ruling]]).
    _aliases: [resting, long rest, sleep, camp, camping, healing, recovery]
    _asks: [how do I heal, how do I get hp back, how much does resting heal, how do I get rid of fatigue, how do I remove fatigue, what happens if we do not rest]
