// Keeps the loop with the state, and sends each page to the pool.

import StandIns

final class CookbookExport {
  var unticked: Set<String> = []
  private let didFinish: @MainActor (String) -> Void

  /// `didFinish` is called after each recipe, to move the progress bar.
  init(didFinish: @escaping @MainActor (String) -> Void) {
    self.didFinish = didFinish
  }

  func export(_ recipes: [String]) async -> [TypesetPage] {
    var pages: [TypesetPage] = []
    for recipe in recipes {
      if unticked.contains(recipe) { continue }
      pages.append(await typeset(recipe))
      didFinish(recipe)
    }
    return pages
  }

  @concurrent private func typeset(_ recipe: String) async -> TypesetPage {
    PageTypesetter.typeset(recipe)
  }
}
