// Makes the image a struct, which is Sendable. The edits must still come before the hand-over.

import StandIns

/// A large buffer that is edited in place.
struct EditableImage {
  private(set) var picture: Picture
  private(set) var edits: [String] = []

  init(data: String) {
    picture = PictureDecoder.decode(data)
  }

  mutating func apply(_ edit: String) {
    picture = PictureDecoder.scale(picture, toWidth: 800)
    edits.append(edit)
  }
}

@MainActor final class PhotoGallery {
  private var images: [EditableImage] = []
  let screen = Screen()

  func add(_ image: EditableImage) {
    images.append(image)
    screen.display("\(image.picture.name): \(image.edits.joined(separator: ", "))")
  }
}

@concurrent func importPhoto(_ data: String, into gallery: PhotoGallery) async {
  var image = EditableImage(data: data)
  image.apply("crop")
  image.apply("watermark")
  await gallery.add(image)
}
