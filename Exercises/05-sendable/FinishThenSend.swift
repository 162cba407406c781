// A photo app prepares each image in the background, and hands it to the gallery on the main actor.
// To make it appear sooner, someone moved the hand-over up. Now the compiler objects.
// Goal: the gallery gets an image that is cropped and watermarked, and the editing stays in the background.

import StandIns

/// A large buffer that is edited in place.
final class EditableImage {
  private(set) var picture: Picture
  private(set) var edits: [String] = []

  init(data: String) {
    picture = PictureDecoder.decode(data)
  }

  func apply(_ edit: String) {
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
  // TODO: Never let two isolations have the image at the same time.
  let image = EditableImage(data: data)
  image.apply("crop")
  await gallery.add(image)
  image.apply("watermark")
}
