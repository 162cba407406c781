// Code on the pool can read main-actor state by awaiting it.

import StandIns

final class CookbookExport {
  var unticked: Set<String> = []
  private let didFinish: @MainActor (String) -> Void

  /// `didFinish` is called after each recipe, to move the progress bar.
  init(didFinish: @escaping @MainActor (String) -> Void) {
    self.didFinish = didFinish
  }

  @concurrent func export(_ recipes: [String]) async -> [TypesetPage] {
    var pages: [TypesetPage] = []
    for recipe in recipes {
      // One hop for each recipe: the answer is fresh, and cheap next to 150 ms of typesetting.
      if await unticked.contains(recipe) { continue }
      pages.append(PageTypesetter.typeset(recipe))
      await didFinish(recipe)
    }
    return pages
  }
}
