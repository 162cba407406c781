// Keeps nothing, so the last frame is lost if the consumer was busy when it came.

/// The camera calls the two `did` methods on its own thread, and cannot be made to wait.
final class CameraFeed: Sendable {
  let frames: AsyncStream<Int>
  let photos: AsyncStream<Int>
  private let frameInput: AsyncStream<Int>.Continuation
  private let photoInput: AsyncStream<Int>.Continuation

  init() {
    (frames, frameInput) = AsyncStream.makeStream(bufferingPolicy: .bufferingNewest(0))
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
