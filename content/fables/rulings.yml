- name: Odd, even and the moons
  question: >-
    The Lucky Token rule pairs odd with Gaella and says that the token affects your Traits. Every Fortune that
    mentions days pairs an even birthday with Gaella.
  readings:
    - Your token picks your moon, and your moon picks your spread. The birthday is only color.
    - Your token is your birthday, and the Lucky Token rule has the moons the wrong way round.
    - Token and birthday have nothing to do with each other.
  taken: 1
  why: >-
    No other reading leaves every sentence true and still ties the token to Traits. You may take either spread, and no
    Test's odds change.
  affects: [dice#lucky-token, fortunes#choosing-a-spread, creation#step-2-fortune]

- name: Sleeping in armor
  question: >-
    The armor rule says that you recover no Fatigue if you sleep in it. The rest rule says that armor fails the Test,
    and a failed Test still removes some.
  readings:
    - You recover no Fatigue.
    - It counts as a failed Test, and removes [[formula:rest_percent_failed]]%.
  taken: 2
  why: The rest procedure is the fuller rule, and it names this very case.
  affects: [rest#resting-and-recovery, armor#sleeping-in-armor]
  switch: true
  asks: [can I sleep in my armor, do I heal if I rest in armor]

- name: Total Fatigue at rest
  question: A rest removes a share of your “total” Fatigue. Elsewhere the book uses that word for your maximum.
  readings:
    - The share is of your current Fatigue.
    - The share is of your Maximum Fatigue.
  taken: 1
  why: You can only remove what you have, and rounding up still gets you to 0. It is a close call.
  affects: [rest#resting-and-recovery]
  switch: true

- name: Attacks on the subdued
  question: An attack on a subdued character lowers their Stamina, but the book does not say by how much.
  readings:
    - Each hit takes [[formula:stamina_per_hit]] Stamina.
    - Each hit takes Stamina equal to its damage after armor.
  taken: 2
  why: At one point a hit, death would take ten hits or more, while the death Tests are over in three draws.
  affects: [death#hit-while-subdued]
  switch: true

- name: Grit and Maximum Fatigue
  question: >-
    Maximum Fatigue depends on Grit, and an achievement can raise both at once. The book gives no order, and does not
    say whether earlier figures change.
  readings:
    - >-
      Spend Trait Points first. What each achievement added stays as it was, and only your starting Maximum Fatigue
      rises with Grit.
    - Spend Trait Points first. Nothing that you already have changes when Grit rises later.
    - Take the gain first, with your old Grit.
    - Work everything out again from your current Grit.
  taken: 1
  why: >-
    The book describes each gain as happening once, so it is not worked out again. It never says that the first figure
    is frozen at creation, as it does for Spirit.
  affects: [advancement#maximum-fatigue]
  asks: [is raising grit retroactive]

- name: Skill plus Trait
  question: >-
    A Check adds the bonus of a Skill “or” a Trait, yet Traits are said to boost some Skills. The stated top roll,
    [[formula:highest_roll]], fits neither sum.
  readings:
    - Add the Skill or the Trait Modifier, for a top roll of 25.
    - On a Basic Skill, add both the Skill and its Trait Modifier. The top roll is 30.
    - Add both, but Skills stop at 3, for a top roll of 28.
  taken: 2
  why: >-
    Basic Skills are expressly tied to Traits. The stated top roll may be left over from an older Skill cap, so totals
    are never cut down to it.
  affects: [checks#making-a-check, skills#basic-skills]
  asks: [do I add my trait to a skill check]

- name: Level means achievement
  question: >-
    One rule caps Skills at your level, and another at your number of achievements. Level is mentioned nowhere else.
  readings:
    - Your level is your number of achievements.
    - Level is something separate.
  taken: 1
  why: The two rules set the same cap, and the book has no other way to gain a level.
  affects: [skills#skill-cap]

- name: The starting achievement
  question: The book never says how many achievements a new party has.
  readings:
    - None.
    - You start at achievement [[formula:starting_achievement]], which gives no growth.
  taken: 2
  why: With none, the starting Skills would break the Skill cap. The lists of gains also begin at the second.
  affects: [advancement#character-growth]
  asks: [what level do we start at]

- name: Reactions in a Round
  question: Dodges and Attacks of Opportunity each need a reaction, but no rule gives you one.
  readings:
    - Everyone, enemies included, has [[formula:reactions_per_round]] reaction each Round, for either use.
    - You get one for each of your tokens drawn.
    - There is no limit.
  taken: 1
  why: The book speaks of having one available, so they can run out, and the Round is its only short clock.
  affects: [combat#reactions]

- name: Raising a Craft
  question: >-
    The crafting rules charge months or years of downtime for a Craft's second and third points. The growth rules let
    Skill Points buy any Advanced Skill.
  readings:
    - Only downtime raises a Craft.
    - >-
      Downtime or Skill Points can raise a Craft. Downtime stops at the third point, and the Skill cap applies to
      both.
    - You need both.
  taken: 2
  why: Each rule offers a route, and neither shuts out the other.
  affects: [crafting#honing-your-craft, advancement#skill-points]

- name: Enemy accuracy
  question: Later attacks need a Test of Fate, but only player characters are given a Lucky Token.
  readings:
    - Enemies always hit.
    - Each enemy counts its own attacks, and Tests at even odds as a character would.
    - All the enemies share one count of attacks.
  taken: 2
  why: The accuracy rule makes no exception, and odd and even are equally likely.
  affects: [combat#attacking-with-accuracy]
  asks: [do enemies roll to hit, do monsters have a lucky token]

- name: The slow Diplomat
  question: >-
    The Diplomat is called slow, but has 4 Grit and 5 Tempo. In every other spread, slow means 4 Tempo and weak means
    4 Grit.
  readings:
    - "“Slow” is a slip for “weak”, and the numbers stand."
    - The numbers are wrong.
  taken: 1
  why: >-
    As printed, the spreads use each ordering of 4, 5, 6 and 7 once. Swapping the numbers would repeat the Hexer.
  affects: [table:spreads]

- name: Matching the token
  question: A Test of Fate passes when the die matches your Lucky Token, but all that you record is odd or even.
  readings:
    - Match odd or even.
    - Match the exact number.
  taken: 1
  why: The number is never written down. Any die will do except the 00–90 one, which is always even.
  affects: [dice#test-of-fate]

- name: Boon with Bane
  question: The book does not cover having both, or more than one of either.
  readings:
    - Any Boon and any Bane cancel, and neither stacks.
    - Count them, and the larger number wins.
  taken: 1
  why: Each is defined as just two rolls.
  affects: [dice#boon-and-bane]
  asks: [does boon stack, do advantage and disadvantage cancel out, what if I have both boon and bane]

- name: The least Spirit
  question: >-
    Two passages give starting Spirit a minimum of 1. A third gives none, which would leave 0 at 4 Vision.
  readings:
    - Everyone starts with at least 1 Spirit.
    - You can start with none.
  taken: 1
  why: Both places that set out the formula include it.
  affects: [spirit#spirit-points]

- name: Raising a Trait
  question: >-
    Spirit is called a starting value but written down as a maximum. The book does not say what changes when a Trait
    rises.
  readings:
    - >-
      Max Spirit stays as it began, plus what you buy. Dodges, Stamina and Carrying Capacity follow their Traits.
    - Max Spirit follows Vision too.
  taken: 1
  why: Spirit alone is described as a starting figure.
  affects: [advancement#trait-points]
  asks: [does raising vision give more spirit]

- name: Spending Spirit
  question: >-
    The book gives no price for a use of Spirit, does not say what a failed Test does, and does not say how much
    returns each session.
  readings:
    - >-
      A use costs [[formula:spirit_cost]] point, pass or fail, and a failure is Failing Forward. All of it returns.
    - A failed Test costs nothing, and only some Spirit returns.
  taken: 1
  why: The pool is tiny, the book warns of bad consequences, and it names no partial amount.
  affects: [spirit#using-spirit]

- name: Fatigue counts up
  question: >-
    The book uses Fatigue both for your limit and for the harm that you have taken, and once has a blow “reduce” it
    past the maximum.
  readings:
    - "Keep two numbers: a tally that rises from 0, and its maximum."
    - Keep one number, which falls.
  taken: 1
  why: Damage is added to Fatigue and rest removes it, so that one word is a slip.
  affects: [combat#dealing-and-taking-damage]

- name: Who makes death Tests
  question: >-
    The death rules move between subdued, unconscious and stable, and replace Actions, which exist only in Initiative.
  readings:
    - You Test while subdued and stop once stable. If Initiative ends, allies may act, and then the Tests go on.
    - The Tests stop when Initiative does.
  taken: 1
  why: Otherwise a character could stay subdued for ever.
  affects: [death#death-tests]

- name: Hit while stable
  question: The book does not say whether a hit restarts the death Tests, or when their counts clear.
  readings:
    - A hit costs only Stamina. The counts clear when you become stable or wake.
    - A hit restarts the Tests.
  taken: 1
  why: Losing Stamina is the only stated result of such a hit.
  affects: [death#stable]

- name: Healing below zero Stamina
  question: >-
    Healing is barred at 0 Stamina, but hits can take it lower. The rule for waking an ally mentions no cost.
  readings:
    - Healing is barred at 0 Stamina or less, and waking costs the patient Stamina as any healing does.
    - It is barred only at exactly 0, and waking is free.
  taken: 1
  why: Waking needs Stamina to remain, and Rebound Sickness covers all healing but rest.
  affects: [death#waking-an-ally]

- name: Killed outright
  question: >-
    One passage suggests that damage can kill at once, and Initiative speaks of dead enemies. The death rules stop
    every blow at Maximum Fatigue.
  readings:
    - Characters are always subdued first. The Guide says when an enemy is out.
    - Everyone, enemies included, makes death Tests.
  taken: 1
  why: The death rules speak to players, and Initiative expects enemies simply to die.
  affects: [death#subdued]
  asks: [is there instant death, do enemies make death saves]

- name: Harming a spirit
  question: >-
    A spirit is destroyed by damage equal to its total Fatigue, but you die with your Fatigue already full.
  readings:
    - The spirit is destroyed at once.
    - The spirit starts a new tally, from 0 to Maximum Fatigue.
  taken: 2
  why: Otherwise nobody would ever be Ethereal.
  affects: [death#after-death]

- name: What a poor rest restores
  question: >-
    Some lines refresh Stamina and Dodges on any rest, or each day. Another does so only on an adequate rest.
  readings:
    - Any sleep restores both.
    - Any sleep restores Stamina. Dodges need an adequate rest. Each returns once a day.
    - Both need an adequate rest.
  taken: 2
  why: The rest procedure restores Stamina with no condition, and lists Dodges only under adequate rest.
  affects: [rest#adequate-rest, combat#dodging]

- name: Medical care in a poor rest
  question: >-
    Medical care passes the rest Test automatically. Armor or hunger fails it automatically. You can have both.
  readings:
    - Care wins.
    - Armor or hunger wins.
    - Care cancels armor or hunger, and you roll.
  taken: 3
  why: The book puts neither above the other.
  affects: [rest#resting-and-recovery]

- name: Ending Exhausted
  question: In different places Exhausted ends with rest, with sleep, or with adequate rest.
  readings:
    - An adequate rest ends it. It returns if you still carry too much.
    - It depends on what caused it.
  taken: 1
  why: This is the one ending that the rest procedure gives for every cause.
  affects: [rest#adequate-rest, gear#carrying-capacity]

- name: Spending a Dodge
  question: The book does not say whether a failed Dodge is used up, or whether you can dodge an automatic hit.
  readings:
    - >-
      A Dodge is spent even if it fails, and can stop an automatic hit. Settle accuracy, then the Dodge, then damage.
    - Only a success is used up, and an automatic hit cannot be dodged.
  taken: 1
  why: The daily limit is on Dodges, not on successes, and the rule covers any incoming attack.
  affects: [combat#dodging]
  asks: [does a failed dodge count]

- name: Opportunity and accuracy
  question: The book does not say whether an Attack of Opportunity counts among your attacks for the Round.
  readings:
    - An Attack of Opportunity counts as one of your attacks this Round.
    - It stands apart.
  taken: 1
  why: Accuracy counts attacks, not Actions.
  affects: [combat#attacks-of-opportunity]

- name: Two weapons, one attack
  question: With two weapons only one strikes, yet the book's example speaks of two attacks.
  readings:
    - Striking with both is one Action, and one attack for accuracy.
    - It is two attacks.
  taken: 1
  why: Only one weapon ever connects.
  affects: [combat#dual-wielding]

- name: Armor against Abilities
  question: The armor rule mentions only attacks. The damage rule includes Abilities.
  readings:
    - Armor stops only weapon damage.
    - Armor reduces damage from weapons and Abilities alike. The minimum applies to each hit.
  taken: 2
  why: The damage rule subtracts armor from either.
  affects: [armor#what-armor-does]
  asks: [does armor work against spells]

- name: Abilities that miss
  question: A harmful Ability counts as an attack, but the book covers neither a miss nor several targets.
  readings:
    - Make one Test for all targets. The use is spent even on a miss.
    - Make a Test for each target.
  taken: 1
  why: One use is one attack.
  affects: [abilities#using-an-ability]

- name: Sharing enemy tokens
  question: Each enemy has its own Initiative, yet the Guide picks who acts on an enemy token.
  readings:
    - The tokens are pooled, and any enemy may take any of them.
    - An enemy acts no more often than its own Initiative.
  taken: 1
  why: The Guide's choice is given with no limit.
  affects: [initiative#taking-turns]

- name: Tokens of the dead
  question: Tokens of the dead come out only at End of Round, so one can be drawn before then.
  readings:
    - >-
      Skip a dead character's token. Any living enemy may use an enemy token. At End of Round, recount and then apply
      any limit.
    - Skip the token on both sides.
  taken: 1
  why: Enemy tokens belong to no one enemy.
  affects: [initiative#end-of-round]

- name: Bonus tokens in a task
  question: Bonus tokens are added each Round, and End of Round puts every token back.
  readings:
    - They pile up from Round to Round.
    - Bonus tokens last one Round, and can be earned again.
  taken: 2
  why: They are awarded afresh before every shuffle.
  affects: [initiative#initiative-outside-of-combat]

- name: Finishing a task
  question: The book does not say when a task in Initiative is won or lost.
  readings:
    - The Guide sets a target for progress and a number of Rounds. Setbacks are counted and narrated.
    - Each setback undoes a step of progress.
  taken: 1
  why: The book's examples have quotas and deadlines, and give setbacks no arithmetic.
  affects: [initiative#initiative-outside-of-combat]

- name: Meeting the target
  question: Players try to “beat” a target, yet a target equal to the top roll is treated as possible.
  readings:
    - A total equal to the target succeeds.
    - The total must be higher.
  taken: 1
  why: Otherwise the hardest target could never be reached.
  affects: [checks#passive-opposition]
  asks: [does meeting the target succeed, meets it beats it]

- name: The modifier in a tie
  question: A tied contest goes to the higher modifier, which could mean two things.
  readings:
    - The Trait Modifier alone.
    - Compare the whole bonus that each side added.
  taken: 2
  why: An NPC is only said to add Skill bonuses, so may have no Trait Modifier to compare.
  affects: [checks#active-opposition]

- name: Precision and attacks
  question: Precision covers aiming and striking, but an attack has no d20 roll to add it to.
  readings:
    - It helps attacks to hit.
    - Precision helps only on Checks, and adds nothing to an attack.
  taken: 2
  why: A Test of Fate takes no bonus.
  affects: [combat#attacking-with-accuracy]

- name: What an Upgrade does
  question: The book hands out Upgrades and never explains them.
  readings:
    - An Upgrade raises an Element's Rank.
    - An Upgrade adds a rider to the Effect, and Ranks stay as they are.
  taken: 2
  why: The author's Ability tool works this way, and it keeps one Element at each Rank.
  affects: [abilities#upgrades]

- name: Traits in an Upgrade
  question: >-
    In the author's Ability tool, [[=Force]] of Will and Visionary add a Trait. It does not say to what, or if it means
    the whole Trait.
  readings:
    - The Upgrades [[=Force]] of Will and Visionary add the Trait Modifier to the damage.
    - They add the whole Trait.
  taken: 1
  why: The book says “total” in the one place where it adds a whole Trait, and the Effects that they upgrade deal damage.
  affects: [table:upgrades]

- name: The reach of two Effects
  question: The author's Ability tool gives [[=Force]] Blast a range, and gives none to Vital Shot or Elemental Grasp.
  readings:
    - Vital Shot reaches 1 Zone away, and Elemental Grasp only your own Zone.
    - Both reach only your own Zone.
  taken: 1
  why: One is a shot and the other a grasp, and neither should outreach the Effect whose Ranks buy range.
  affects: [table:effects]
  asks: [what is the range of vital shot, what is the range of elemental grasp]

- name: Tolls that cost little
  question: >-
    In the author's Ability tool, Kleptomancy and Arba Vita can be paid any number of times, so a bag of seeds would
    give an Ability endless uses.
  readings:
    - Each Ability can be recharged in either way once between one night's rest and the next.
    - There is no limit.
  taken: 1
  why: The book calls a Toll a price, and a Limit means nothing if uses come back for free.
  affects: [table:tolls]
  asks: [how often can I pay a toll]

- name: Which Rank is best
  question: A higher Rank makes an Effect stronger. The book does not say which way Limits and Tolls run.
  readings:
    - Rank 3 is always the most favorable.
    - Rank 3 is the harshest Limit or Toll.
  taken: 1
  why: The author's Ability tool agrees, and otherwise there would be nothing to trade off.
  affects: [abilities#ranks]

- name: Spirit for a starting Ability
  question: >-
    You may give up an Ability for Spirit. The book does not say whether that includes your starting ones.
  readings:
    - Only when you advance.
    - You may trade a starting Ability for Spirit, but not the starting Upgrade.
  taken: 2
  why: The offer stands next to the rule for starting Spirit.
  affects: [spirit#gaining-more-spirit]

- name: The price in Ability Points
  question: The book lists what Ability Points buy, and gives no prices.
  readings:
    - A new Ability, an Upgrade or more Spirit each costs one point.
    - The Guide sets a price for each.
  taken: 1
  why: >-
    The three are offered as equal choices, and the Spirit is the same amount that giving up one Ability earns.
  affects: [advancement#ability-points]
  asks: [how much does an ability cost]

- name: Two kinds of achievement
  question: >-
    The book calls a single Goal, Discovery or Bond an achievement, and uses the same word for the party's advance.
  readings:
    - Only the party's advance is an achievement. A Goal, Discovery or Bond is experience.
    - Each Goal, Discovery or Bond brings growth.
  taken: 1
  why: The advance is said to come once all three quotas are met, and that passage calls the three experience.
  affects: [advancement#achieving-new-heights]

- name: Late Ability Points
  question: Other gains stop after the fifth achievement, but Ability Points come with every one.
  readings:
    - They stop too.
    - Ability Points keep coming after the fifth achievement.
  taken: 2
  why: The book sets no limit on Abilities.
  affects: [advancement#ability-points]

- name: Trading experience
  question: Excess experience can be traded at any time, but excess is not defined.
  readings:
    - Only what is above the current quota can be traded.
    - Any experience can.
  taken: 1
  why: Experience that is still needed is not excess.
  affects: [advancement#trading-experience]

- name: Saving points
  question: Only Ability Points are said to be spendable at any time.
  readings:
    - Trait and Skill Points can be saved too.
    - They must be spent at once.
  taken: 1
  why: No rule takes unspent points away.
  affects: [advancement#character-growth]
  asks: [can I save skill points for later]

- name: Ranks in a weapon
  question: Weapon training can be repeated and Skills have ranks, but a weapon has only one Skill Feature.
  readings:
    - You are either skilled with a weapon or not.
    - A Weapon Skill has ranks.
  taken: 1
  why: A second rank would unlock nothing.
  affects: [weapons#weapon-skill]

- name: Ammunition at the start
  question: >-
    The gear rule gives [[formula:starting_ammunition]] ammunition for any ranged weapons that you pick, without saying
    if that is for each. The creation steps give none.
  readings:
    - Each ranged weapon that you start with comes with its own [[formula:starting_ammunition]].
    - Your ranged weapons share one lot.
  taken: 1
  why: The gear rule is the fuller list, and different weapons need different ammunition.
  affects: [gear#starting-equipment]

- name: A starting tool
  question: You begin with a Craft, and a Craft needs a tool, but the starting gear has none.
  readings:
    - The tool comes free.
    - You start without your Craft's tool, and must find or buy it.
  taken: 2
  why: The crafting rules say that tools are found or bought.
  affects: [crafting#utilizing-your-skill]

- name: Alchemy as a Craft
  question: Alchemy is called a skill, but the book does not say which kind.
  readings:
    - Alchemy is a Craft Skill. Without it, you roll at +0.
    - It is a separate kind of Skill.
  taken: 1
  why: It is part of the crafting chapter, and open to anyone.
  affects: [alchemy#determining-the-outcome]

- name: Crafting bonuses
  question: >-
    A crafting roll adds unnamed other modifiers, and a novice, who never ruins materials, is not defined.
  readings:
    - Add no Trait, only what the Guide grants. A novice has one point in the Craft.
    - Add a Trait Modifier too.
  taken: 1
  why: Only Basic Skills are tied to Traits.
  affects: [crafting#the-crafting-roll]

- name: What has weight
  question: Equipment has weight and Curios may. Nothing is said of Consumables.
  readings:
    - Any item may have weight. Where none is given, the Guide decides.
    - Consumables weigh nothing.
  taken: 1
  why: A crafting tool has a weight, though it is not for combat.
  affects: [gear#types-of-items]

- name: What Resilience does
  question: Abilities and potions can give Resilience to a damage type, but the book gives it no effect.
  readings:
    - It halves the damage.
    - It stops the damage.
    - The book fixes no amount, so the Guide decides. The house [[conditions/Resilient]] condition offers one.
  taken: 3
  why: The book leaves damage types to common sense.
  affects: [conditions#resilience]

- name: Fortunes without a moon
  question: >-
    Everyone has a moon, but Aellaef's spreads name none. The Unknown have no gods, but their spreads name moons.
  readings:
    - Aellaef's children and the Unknown still have a Lucky Token, like everyone else.
    - They have no Lucky Token.
  taken: 1
  why: Nobody can Test Fate without one.
  affects: [fortunes#choosing-a-spread]

- name: Rolling a Fortune
  question: You may roll your Fortune, but no die is named.
  readings:
    - Roll a twelve-sided die.
    - Roll a birthday on the calendar.
  taken: 1
  why: The Fortunes are numbered to twelve, and the book has no calendar.
  affects: [fortunes#roll-or-choose]
