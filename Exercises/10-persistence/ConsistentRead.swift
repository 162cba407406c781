// A profile page shows a member's pinned post above the list of their posts. A sync writes in the background.
// Now and then the page pins a post that is not in the list, though every save leaves the store consistent.
// Goal: the page shows the store as it was at one moment.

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
    // TODO: Make the two halves of the page agree, whatever is saved meanwhile.
    let pinned = await container.read { pinnedTitle(of: handle, in: $0) }
    let titles = await container.read { postTitles(of: handle, in: $0) }
    return ProfilePage(pinned: pinned, titles: titles)
  }

  private func pinnedTitle(of handle: String, in context: StoreContext) -> String? {
    context.fetch(Member.self).first { $0.handle == handle }?.pinnedTitle
  }

  private func postTitles(of handle: String, in context: StoreContext) -> [String] {
    context.fetch(Post.self).filter { $0.author == handle }.map(\.title)
  }
}
