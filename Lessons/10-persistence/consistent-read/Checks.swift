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

/// Loads the page while a sync saves `after`, just behind the first fetch.
private func pageLoaded(duringSyncOf after: ProfilePage) async -> ProfilePage {
  let isFirstFetch = Shared(true)
  let container = StoreContainer { event, container in
    let startsSync = isFirstFetch.change { isFirst in
      defer { isFirst = false }
      return isFirst
    }
    if startsSync { sync(after, to: container) }
  }
  sync(before, to: container)
  return await ProfileLoader(container: container).page(for: "ana")
}

@Test("the page is from before a sync or after it, never both", .slowMachine)
func agreesDuringASync() async {
  let page = await pageLoaded(duringSyncOf: after)
  #expect(
    [before, after].contains(page),
    "A sync saved between your two fetches. The store never held this page. Only a transaction hides such a save.")
}

@Test("the page is from one moment, even when a mixture would look right", .slowMachine)
func agreesWhenBothPinsAreListed() async {
  let repinned = ProfilePage(pinned: "Cats", titles: ["Cats", "Hello", "Moved"])
  let page = await pageLoaded(duringSyncOf: repinned)
  #expect(
    [before, repinned].contains(page),
    "The pin is in the list, and yet they come from different saves. Comparing two reads cannot tell you that.")
}

@Test("the page is from one moment, whenever the sync saves", .slowMachine)
func agreesWheneverTheSyncSaves() async {
  let container = StoreContainer()
  sync(before, to: container)
  async let synced: Void = sync(after, to: container)
  async let loading = ProfileLoader(container: container).page(for: "ana")
  let (_, page) = await (synced, loading)
  #expect([before, after].contains(page), "Two reads that start together are still two. A save fits between them.")
}

@Test("the page shows the latest save, and loads off the main actor", .slowMachine)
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

@Test("the page is from one moment, even when syncs go back and forth", .slowMachine)
func agreesDuringManySyncs() async {
  let fetches = Shared(0)
  let container = StoreContainer { _, container in
    let count = fetches.change {
      $0 += 1
      return $0
    }
    if count <= 12 { sync(count.isMultiple(of: 2) ? before : after, to: container) }
  }
  sync(before, to: container)
  let loader = ProfileLoader(container: container)
  let (page, strangers) = await (loader.page(for: "ana"), loader.page(for: "ben"))
  #expect([before, after].contains(page), "Reading twice and getting the same proves nothing: it can change back.")
  #expect(strangers == ProfilePage(pinned: nil, titles: []), "Ben has no posts, and no pin.")
}

@Test("a load that begins after a sync sees that sync", .slowMachine)
func seesAnEarlierSync() async {
  let container = StoreContainer()
  sync(before, to: container)
  let loader = ProfileLoader(container: container)
  async let earlier = loader.page(for: "ana")
  sync(after, to: container)
  let (page, _) = await (loader.page(for: "ana"), earlier)
  #expect(page == after, "The sync had saved before this load began. An earlier load cannot stand in for it.")
}
