// Reads again until the pin is in the list, which a mixture of two saves can satisfy too.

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
    while true {
      let titles = await container.read { postTitles(of: handle, in: $0) }
      let pinned = await container.read { pinnedTitle(of: handle, in: $0) }
      if pinned.map(titles.contains) ?? true { return ProfilePage(pinned: pinned, titles: titles) }
    }
  }

  private func pinnedTitle(of handle: String, in context: StoreContext) -> String? {
    context.fetch(Member.self).first { $0.handle == handle }?.pinnedTitle
  }

  private func postTitles(of handle: String, in context: StoreContext) -> [String] {
    context.fetch(Post.self).filter { $0.author == handle }.map(\.title)
  }
}
