import { mdiStar, mdiStarOutline } from "@mdi/js";
import { Icon } from "../ui/basics";

export function Stars({ count }: { count: number }) {
  return (
    <span class="stars" role="img" aria-label={`${count} of 3 stars`}>
      {[1, 2, 3].map((place) => (
        <span key={place} class={place <= count ? "earned" : undefined}>
          <Icon path={place <= count ? mdiStar : mdiStarOutline} />
        </span>
      ))}
    </span>
  );
}
