import Interleaving
import StandIns
import Testing

private func add(_ recipes: KeyValuePairs<String, Int>, to container: StoreContainer) {
  container.withFixture { context in
    for (title, minutes) in recipes {
      let recipe = Recipe()
      (recipe.title, recipe.minutes) = (title, minutes)
      context.insert(recipe)
    }
  }
}

@Test("the matches are shown with their times", .slowMachine)
@MainActor func showsTheMatches() async {
  let (container, screen) = (StoreContainer(), Screen())
  let list = RecipeList(container: container, screen: screen)
  add(["Omelette": 10, "Ragu": 180], to: container)
  await list.showRecipes(within: 30)
  let firstList = screen.current
  #expect(firstList == "Omelette 10 min", "The list needs the title and the time of each match.")
  add(["Dal": 30], to: container)
  await list.showRecipes(within: 30)
  let secondList = screen.current
  #expect(
    secondList == "Omelette 10 min, Dal 30 min", "A copy does not follow the store, so each search needs new ones.")
}

@Test("the fetch stays off the main actor", .slowMachine)
@MainActor func fetchesElsewhere() async {
  let container = StoreContainer()
  add(["Omelette": 10], to: container)
  await RecipeList(container: container, screen: Screen()).showRecipes(within: 30)
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "A fetch keeps its caller busy, and one ran on the main actor.")
}

@Test("every match is shown, in the order of the fetch", .slowMachine)
@MainActor func keepsEveryMatch() async {
  let (container, screen) = (StoreContainer(), Screen())
  add(["Soup": 25, "Dal": 30, "Soup": 5], to: container)
  await RecipeList(container: container, screen: screen).showRecipes(within: 30)
  let list = screen.current
  #expect(
    list == "Soup 25 min, Dal 30 min, Soup 5 min",
    "Two recipes may share a title. The copies must stand for the models one for one, and in order.")
}

@Test("each search sees the store as it is now", .slowMachine)
@MainActor func followsTheStore() async {
  let (container, screen) = (StoreContainer(), Screen())
  let list = RecipeList(container: container, screen: screen)
  add(["Salad": 0, "Dal": 30, "Dal": 30], to: container)
  await list.showRecipes(within: 30)
  container.withFixture { $0.fetch(Recipe.self)[1].minutes = 31 }
  await list.showRecipes(within: 30)
  container.withFixture { $0.delete($0.fetch(Recipe.self)[0]) }
  await list.showRecipes(within: 5)
  let lists = screen.history
  #expect(lists == ["Salad 0 min, Dal 30 min, Dal 30 min", "Salad 0 min, Dal 30 min", ""], "Edits and deletions show.")
}
