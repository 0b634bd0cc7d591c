import { api, bodyOf } from "../../api/client";
import { ApiError } from "../../api/errors";

const MOST_BYTES = 4 * 2 ** 20;
// Twice what the server keeps.
const LONGEST_SIDE = 2560;

/** A phone's photo is larger than a request may be, so it is scaled down here first. */
export async function sendable(file: File): Promise<Blob> {
  if (file.size <= MOST_BYTES) return file;
  const image = await createImageBitmap(file).catch(() => {
    throw new ApiError(422, "picture_unreadable", "", {});
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  const pen = canvas.getContext("2d")!;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.85 });
}

export async function uploadPicture(courseId: string, file: File) {
  const blob = await sendable(file);
  return bodyOf(
    api.POST("/api/v1/courses/{course_id}/pictures", {
      params: { path: { course_id: courseId } },
      headers: { "Content-Type": "application/octet-stream" },
      body: file.name,
      bodySerializer: () => blob,
    }),
  );
}
