// Reads the set once, before the loop, and so misses every later change.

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
    let unticked = await unticked
    for recipe in recipes {
      if unticked.contains(recipe) { continue }
      pages.append(PageTypesetter.typeset(recipe))
      await didFinish(recipe)
    }
    return pages
  }
}
