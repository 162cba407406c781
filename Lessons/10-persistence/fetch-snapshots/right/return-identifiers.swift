// Returns identifiers, and the main context loads only those models.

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

  func recipes(within minutes: Int) -> [StoredID] {
    let matches = context.fetch(Recipe.self).filter { $0.minutes <= minutes }
    return matches.map(\.id)
  }
}

@MainActor final class RecipeList {
  private let search: RecipeSearch
  private let screen: Screen
  private let context: StoreContext

  init(container: StoreContainer, screen: Screen) {
    search = RecipeSearch(container: container)
    self.screen = screen
    context = container.mainContext
  }

  func showRecipes(within minutes: Int) async {
    let ids = await search.recipes(within: minutes)
    let recipes = ids.compactMap { context.model(Recipe.self, for: $0) }
    screen.display(recipes.map { "\($0.title) \($0.minutes) min" }.joined(separator: ", "))
  }
}
