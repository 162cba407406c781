// Marks the result as sending, though the context still holds every model in it.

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

  func recipes(within minutes: Int) -> sending [Recipe] {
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
