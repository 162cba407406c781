import Interleaving
import StandIns
import Testing

private let before = ProfilePage(pinned: "Hello", titles: ["Cats", "Hello"])
private let after = ProfilePage(pinned: "Moved", titles: ["Cats", "Moved"])

/// Replaces Ana's posts and her pin in one save.
private func sync(_ page: ProfilePage, to container: StoreContainer) {
  container.withFixture { context in
    context.fetch(Post.self).forEach(context.delete)
    let member = context.fetch(Member.self).first ?? Member()
    (member.handle, member.pinnedTitle) = ("ana", page.pinned ?? "")
    context.insert(member)
    for title in page.titles {
      let post = Post()
      (post.author, post.title) = ("ana", title)
      context.insert(post)
    }
  }
}

@Test("the page is from before a sync or after it, never both", .everySchedule)
func agreesDuringASync() async {
  let isFirstFetch = Shared(true)
  let container = StoreContainer { event, container in
    let startsSync = isFirstFetch.change { isFirst in
      defer { isFirst = false }
      return isFirst
    }
    if startsSync { sync(after, to: container) }
  }
  sync(before, to: container)
  let page = await ProfileLoader(container: container).page(for: "ana")
  #expect(
    [before, after].contains(page),
    "A sync saved between your two fetches. The store never held this page. Only a transaction hides such a save.")
}

@Test("the page shows the latest save, and loads off the main actor", .everySchedule)
@MainActor func showsTheLatest() async {
  let container = StoreContainer()
  let loader = ProfileLoader(container: container)
  for expected in [before, after] {
    sync(expected, to: container)
    let page = await loader.page(for: "ana")
    #expect(page == expected, "With no sync under way, the page is what was last saved.")
  }
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "A fetch keeps its caller busy, and one ran on the main actor.")
}
