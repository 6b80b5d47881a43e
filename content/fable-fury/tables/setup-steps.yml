title: Set-up steps
columns:
  part: {type: enum, values: [Game Setup, Hero Setup], required: true}
  step: {type: markdown, required: true}
rows:
  - _id: shuffle
    part: Game Setup
    step: Shuffle each of these decks by itself, and leave them face down. They are Loot, Map, Event, Trap, Shrine, and the Easy, Medium and Hard Enemies.
  - _id: board
    part: Game Setup
    step: Lay the Game Board where everyone can reach it.
  - _id: loot
    part: Game Setup
    step: The Loot Deck goes face down on its space in the Gift Shop.
  - _id: round-tokens
    part: Game Setup
    step: Below it, stack the Crystal Balls, Lucky Charms and Healing Potions, each on its own space.
  - _id: stock
    part: Game Setup
    step: Stock the Gift Shop's spaces with [[formula:shop_attack_dice]] Attack Dice and [[formula:shop_armor]] Armor. The spare dice and Tokens, with all the Coins, make a supply beside the board.
  - _id: realm-decks
    part: Game Setup
    step: Build the three Realm Decks face down, with [[table:realm-decks|the right cards in each]], and shuffle each one. You can [[page:tools/realms|try a draw]] here.
  - _id: first-realm
    part: Game Setup
    step: Flip the top Map Card, and deal [[Realm Deck]] 1 face down onto the board in its pattern. Keep the Map Card beside the board.
  - _id: later-realms
    part: Game Setup
    step: Put Realm Decks 2 and 3 on the board, each topped with a Map Card. All stay face down.
  - _id: skills
    part: Game Setup
    step: Shuffle the small Skill Cards, and put each color face down on its space in the board's Shrine area.
  - _id: runes
    part: Game Setup
    step: Set the three [[Monster Runes]], grey side up, on their spaces in the board's Portal area.
  - _id: modifiers
    part: Game Setup
    step: For a harder game, lay any Modifier Cards beside the board where all can see them.
  - _id: hero
    part: Hero Setup
    step: Each player picks a Hero, and takes its Hero Mat, Health Dial, colored Core Die and Target Token.
  - _id: target-track
    part: Hero Setup
    step: Going clockwise, each puts their Target Token on an empty space of the Target Track. Whoever last rolled dice starts, unless you prefer another way to choose.
  - _id: leader
    part: Hero Setup
    step: The Token nearest the top of the track marks the Party Leader, who is also the first player. Stand the Monster Meeple on it.
  - _id: health
    part: Hero Setup
    step: Turn your Health Dial to the starting Health printed on your mat.
  - _id: dice
    part: Hero Setup
    step: From the supply, take as many Attack Dice as your mat shows. They go in your Weapon Area, with your Core Die.
  - _id: armor
    part: Hero Setup
    step: From the supply, take as much Armor as your mat shows, and put it in its space there.
  - _id: backpack
    part: Hero Setup
    step: Take a Backpack, and put [[formula:starting_coins]] Coins from the supply in one Pouch.
  - _id: token
    part: Hero Setup
    step: From the Gift Shop, choose [[formula:starting_tokens]] round Token for a Token space of your Backpack. It is a Crystal Ball, Lucky Charm or Healing Potion.
