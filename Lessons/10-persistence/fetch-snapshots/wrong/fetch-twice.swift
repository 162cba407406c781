// Returns identifiers, and then fetches everything again on the main actor to find them.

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
    let recipes = context.fetch(Recipe.self).filter { ids.contains($0.id) }
    screen.display(recipes.map { "\($0.title) \($0.minutes) min" }.joined(separator: ", "))
  }
}
