import { mdiStar } from "@mdi/js";
import { Icon } from "../ui/basics";

export function Stars({ count }: { count: number }) {
  return (
    <span class="stars" role="img" aria-label={`${count} of 3 stars`} data-count={count}>
      <Icon path={mdiStar} />
      <Icon path={mdiStar} />
      <Icon path={mdiStar} />
    </span>
  );
}
