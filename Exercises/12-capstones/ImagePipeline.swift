// A photo gallery does everything on the main actor. It is correct, and it drops 48 frames for each photo.
// Take it through the steps one at a time: wait without blocking, compute on the pool, and move shared state
// to an actor. Some checks pass already, and each step puts one of them at risk.
// Goal: no dropped frames, a prefetch that leaves the main actor alone, and one download for each photo.

import StandIns

// TODO: Step 3. Keep this work from dropping frames.
func makeThumbnail(from data: String) -> Picture {
  PictureDecoder.scale(PictureDecoder.decode(data), toWidth: 200)
}

// TODO: Step 4. Let background work use the cache without visiting the main actor.
final class ThumbnailCache {
  private let server: PhotoServer
  private var thumbnails: [String: Picture] = [:]

  init(server: PhotoServer) {
    self.server = server
  }

  func thumbnail(named name: String) throws -> Picture {
    Signpost.mark("cache")
    if let thumbnail = thumbnails[name] { return thumbnail }
    // TODO: Step 2. Wait for the server without holding a thread.
    let data = try server.downloadBlocking(name)
    let thumbnail = makeThumbnail(from: data)
    thumbnails[name] = thumbnail
    return thumbnail
  }
}

/// Warms the cache with photos that are about to scroll into view.
@concurrent func prefetch(_ names: [String], into cache: ThumbnailCache) async {
  for name in names {
    _ = try? await cache.thumbnail(named: name)
  }
}

final class Gallery {
  enum Cell: Equatable {
    case loading
    case loaded(Picture)
    case failed
  }

  private(set) var cells: [Int: Cell] = [:]
  private let cache: ThumbnailCache

  init(cache: ThumbnailCache) {
    self.cache = cache
  }

  /// Each cell calls this from a task of its own. A photo may be in several cells.
  func cellAppeared(_ index: Int, showing name: String) async {
    cells[index] = .loading
    do {
      cells[index] = .loaded(try cache.thumbnail(named: name))
    } catch {
      cells[index] = .failed
    }
  }
}
