// A recipe app makes a cookbook. While it works, the user can untick recipes that it has not reached yet.
// The loop was moved off the main actor, and now it does not compile.
// Goal: typeset away from the main actor, and skip each recipe that is unticked when its turn comes.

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
      // TODO: Get an up-to-date answer, safely.
      if unticked.contains(recipe) { continue }
      pages.append(PageTypesetter.typeset(recipe))
      await didFinish(recipe)
    }
    return pages
  }
}
