// A cookbook searches its recipes on an actor, so that typing stays smooth.
// The actor returns the models that it fetched, and the compiler will not let them reach the screen.
// Goal: show each match with its cooking time, and keep the fetch off the main actor.

import StandIns

final class Recipe: StoredModel {
  @Stored var title: String = ""
  @Stored var minutes: Int = 0
}

actor RecipeSearch {
  private let context: StoreContext

  init(container: StoreContainer) {
    context = StoreContext(container)
  }

  // TODO: Return something that the main actor may keep.
  func recipes(within minutes: Int) -> [Recipe] {
    let matches = context.fetch(Recipe.self).filter { $0.minutes <= minutes }
    return matches
  }
}

@MainActor final class RecipeList {
  private let search: RecipeSearch
  private let screen: Screen

  init(container: StoreContainer, screen: Screen) {
    search = RecipeSearch(container: container)
    self.screen = screen
  }

  func showRecipes(within minutes: Int) async {
    let recipes = await search.recipes(within: minutes)
    screen.display(recipes.map { "\($0.title) \($0.minutes) min" }.joined(separator: ", "))
  }
}
