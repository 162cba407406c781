// Refreshes its copy of the set before each page, and consults it only after that page.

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
    var skip = await unticked
    for recipe in recipes {
      if skip.contains(recipe) { continue }
      skip = await unticked
      pages.append(PageTypesetter.typeset(recipe))
      await didFinish(recipe)
    }
    return pages
  }
}
