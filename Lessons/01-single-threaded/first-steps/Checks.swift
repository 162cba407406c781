import Interleaving
import StandIns
import Testing

private final class PhotoFolder {
  var loads: Int = 0

  func load(_ name: String) -> Picture {
    loads += 1
    return Picture(name: "\(name).jpg", width: 80)
  }
}

@Test("a picture is loaded only once", .slowMachine)
func loadsOnce() {
  let folder = PhotoFolder()
  let cache = ImageCache(load: folder.load)
  _ = cache.picture(named: "ana")
  _ = cache.picture(named: "ana")
  let loads = folder.loads
  #expect(loads == 1, "The same picture was asked for twice. Only the first request needs a load.")
}

@Test("every picture stays in the cache", .slowMachine)
func keepsEveryPicture() {
  let folder = PhotoFolder()
  let cache = ImageCache(load: folder.load)
  for name in ["ana", "ben", "ana", "ben"] { _ = cache.picture(named: name) }
  let loads = folder.loads
  #expect(loads == 2, "Two pictures take two loads, however often the user scrolls back to them.")
}

@Test("each name gives its own picture", .slowMachine)
func givesTheRightPicture() {
  let cache = ImageCache(load: PhotoFolder().load)
  let files = ["ana", "ben", "ana"].map { cache.picture(named: $0).name }
  #expect(files == ["ana.jpg", "ben.jpg", "ana.jpg"], "The rows asked for ana, ben and ana.")
}

// It has no trait, because it is about size, and a trace of thousands of steps would help nobody.
@Test("a long list stays in its own cache")
func keepsALongList() {
  let (folder, names) = (PhotoFolder(), ["", "Ana", "ana"] + (1...1200).map { "contact \($0)" })
  for cache in [ImageCache(load: folder.load), ImageCache(load: folder.load)] {
    for name in names + names { _ = cache.picture(named: name) }
  }
  let loads = folder.loads
  #expect(loads == 2 * names.count, "Two caches each showed the whole list twice. Each loads every name once.")
}
