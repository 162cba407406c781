// Returns a dictionary, which loses the order and merges recipes that share a title.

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

  func recipes(within minutes: Int) -> [String: Int] {
    let matches = context.fetch(Recipe.self).filter { $0.minutes <= minutes }
    return Dictionary(matches.map { ($0.title, $0.minutes) }) { a, _ in a }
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
    screen.display(recipes.sorted { $0.value < $1.value }.map { "\($0.key) \($0.value) min" }.joined(separator: ", "))
  }
}
