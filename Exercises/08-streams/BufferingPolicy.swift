// A receipt scanner draws an outline round the paper in each camera frame, and saves a photo when you press the shutter.
// Frames come faster than the outline can be found. It falls ever further behind, until the app runs out of memory.
// Goal: the outline always moves on to the newest frame, and no photo is ever lost.

/// The camera calls the two `did` methods on its own thread, and cannot be made to wait.
final class CameraFeed: Sendable {
  let frames: AsyncStream<Int>
  let photos: AsyncStream<Int>
  private let frameInput: AsyncStream<Int>.Continuation
  private let photoInput: AsyncStream<Int>.Continuation

  init() {
    // TODO: Decide what each stream should do when its consumer is busy.
    (frames, frameInput) = AsyncStream.makeStream()
    (photos, photoInput) = AsyncStream.makeStream()
  }

  func didOutputFrame(_ number: Int) {
    frameInput.yield(number)
  }

  func didCapturePhoto(_ number: Int) {
    photoInput.yield(number)
  }

  func stop() {
    frameInput.finish()
    photoInput.finish()
  }
}
