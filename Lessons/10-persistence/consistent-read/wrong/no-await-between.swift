// Fetches twice in one turn, which does not keep another writer out of the store.

import StandIns

final class Member: StoredModel {
  @Stored var handle: String = ""
  @Stored var pinnedTitle: String = ""
}

final class Post: StoredModel {
  @Stored var author: String = ""
  @Stored var title: String = ""
}

struct ProfilePage: Equatable {
  let pinned: String?
  let titles: [String]
}

struct ProfileLoader {
  let container: StoreContainer

  @concurrent func page(for handle: String) async -> ProfilePage {
    let context = StoreContext(container)
    let pinned = pinnedTitle(of: handle, in: context)
    let titles = postTitles(of: handle, in: context)
    return ProfilePage(pinned: pinned, titles: titles)
  }

  private func pinnedTitle(of handle: String, in context: StoreContext) -> String? {
    context.fetch(Member.self).first { $0.handle == handle }?.pinnedTitle
  }

  private func postTitles(of handle: String, in context: StoreContext) -> [String] {
    context.fetch(Post.self).filter { $0.author == handle }.map(\.title)
  }
}
