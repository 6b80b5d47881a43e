title: When Skills work
terms: true
columns:
  name: {type: text, label: Kind}
  rule: markdown
  example: text
rows:
  - name: Conditional Skills
    rule: Work only when something happens. Most start with "When" or "Whenever".
    example: You gain a Coin each time that an Enemy Location is Cleared.
    _aliases: [conditional, triggered skill, whenever]
  - name: Swap Skills
    rule: Trade one thing for another, as often as you can pay.
    example: Pay a Coin to heal 1 Health.
    _aliases: [swap, exchange skill]
    _asks: [how many times can I use a swap skill]
  - name: Ongoing Skills
    rule: Give their benefit for as long as they are face up.
    example: Armor costs you only 4 Coins, or your Healing Potions heal 2.
    _aliases: [ongoing, passive, passive skill, permanent skill]
