// Typesets everything, and throws away the unticked pages at the end.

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
      pages.append(PageTypesetter.typeset(recipe))
      await didFinish(recipe)
    }
    let unticked = await unticked
    return pages.filter { !unticked.contains($0.title) }
  }
}
