import Interleaving

/// Stands in for the two ways that `UIImage` makes a thumbnail. Each costs 100 ms.
public final class Thumbnailer: Sendable {
  private let made: Shared<Int> = Shared(0)

  public init() {}

  /// How many thumbnails have been made.
  public var count: Int { made.value }

  /// Keeps its caller busy, as `preparingThumbnail(of:)` does.
  public func thumbnail(of picture: Picture, width: Int) -> Picture {
    made.accumulate { $0 += 1 }
    return PictureDecoder.scale(picture, toWidth: width)
  }

  /// Suspends its caller and works elsewhere, as `byPreparingThumbnail(ofSize:)` does.
  @concurrent public func prepareThumbnail(of picture: Picture, width: Int) async -> Picture {
    thumbnail(of: picture, width: width)
  }
}
