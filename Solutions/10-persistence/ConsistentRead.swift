// Values that must agree are read in one transaction.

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
    // Both fetches see the store as it was when this read began. The sync is free to save meanwhile.
    await container.read { context in
      ProfilePage(pinned: pinnedTitle(of: handle, in: context), titles: postTitles(of: handle, in: context))
    }
  }

  private func pinnedTitle(of handle: String, in context: StoreContext) -> String? {
    context.fetch(Member.self).first { $0.handle == handle }?.pinnedTitle
  }

  private func postTitles(of handle: String, in context: StoreContext) -> [String] {
    context.fetch(Post.self).filter { $0.author == handle }.map(\.title)
  }
}
