// The actor's context keeps every model that it fetches, so the models cannot leave. Copies of their values can.

import StandIns

final class Recipe: StoredModel {
  @Stored var title: String = ""
  @Stored var minutes: Int = 0
}

/// What one row of the list shows. Its properties are Sendable, so it is too.
struct RecipeRow {
  let title: String
  let minutes: Int
}

actor RecipeSearch {
  private let context: StoreContext

  init(container: StoreContainer) {
    context = StoreContext(container)
  }

  func recipes(within minutes: Int) -> [RecipeRow] {
    let matches = context.fetch(Recipe.self).filter { $0.minutes <= minutes }
    // The copy is made here, on the actor, where the models may be read.
    return matches.map { RecipeRow(title: $0.title, minutes: $0.minutes) }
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
