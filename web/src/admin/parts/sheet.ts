import { ApiError } from "../../api/errors";

const MOST_MEGABYTES = 4;

/** The options of a request whose body is a spreadsheet. */
export function sheetBody(file: File) {
  // The gateway would refuse a larger one without saying why.
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    throw new ApiError(413, "list_too_large", "", { limit: MOST_MEGABYTES });
  }
  return {
    headers: { "Content-Type": "application/octet-stream" },
    body: file.name,
    bodySerializer: () => file,
  };
}
