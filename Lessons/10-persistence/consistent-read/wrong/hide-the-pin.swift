// Drops a pin that is not in the list, and so shows a page that never existed.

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

  func page(for handle: String) async -> ProfilePage {
    let pinned = await container.read { pinnedTitle(of: handle, in: $0) }
    let titles = await container.read { postTitles(of: handle, in: $0) }
    return ProfilePage(pinned: titles.first { $0 == pinned }, titles: titles)
  }

  private func pinnedTitle(of handle: String, in context: StoreContext) -> String? {
    context.fetch(Member.self).first { $0.handle == handle }?.pinnedTitle
  }

  private func postTitles(of handle: String, in context: StoreContext) -> [String] {
    context.fetch(Post.self).filter { $0.author == handle }.map(\.title)
  }
}
